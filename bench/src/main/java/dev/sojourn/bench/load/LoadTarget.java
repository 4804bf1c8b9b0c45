package dev.sojourn.bench.load;

/** A server under load, and how a party starts a fight on it. */
interface LoadTarget {
  ServerJvmProcess jvm();

  void enterDungeon(LoadClientParty party);

  void activateSite(LoadClientParty party);

  /** The active runs and sites, as the server counts them. */
  ActivityCount activityCount();

  record ActivityCount(int runs, int sites) {
    ActivityCount minimum(ActivityCount other) {
      return new ActivityCount(Math.min(runs, other.runs), Math.min(sites, other.sites));
    }
  }
}
