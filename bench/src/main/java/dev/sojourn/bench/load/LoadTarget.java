package dev.sojourn.bench.load;

import java.util.List;

/** A server under load, and how a party starts a fight on it. */
interface LoadTarget {
  ServerJvmProcess jvm();

  void enterDungeon(Party party);

  void activateSite(Party party);

  /** The active runs and sites, as the server counts them. */
  ActivityCount activityCount();

  record ActivityCount(int runs, int sites) {
    ActivityCount minimum(ActivityCount other) {
      return new ActivityCount(Math.min(runs, other.runs), Math.min(sites, other.sites));
    }
  }

  /** Clients who fight together. */
  record Party(List<LoadClient> members) {
    LoadClient leader() {
      return members.getFirst();
    }

    List<LoadClient> followers() {
      return members.subList(1, members.size());
    }
  }
}
