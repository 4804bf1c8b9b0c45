package dev.sojourn.bench.load;

import java.util.List;

/** Clients who fight together. */
record LoadClientParty(List<LoadClient> members) {
  LoadClient leader() {
    return members.getFirst();
  }

  List<LoadClient> followers() {
    return members.subList(1, members.size());
  }
}
