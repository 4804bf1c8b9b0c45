package dev.sojourn.bench.load;

import java.util.List;

/** Clients who fight together. */
record Party(List<Client> members) {
  Client leader() {
    return members.getFirst();
  }

  List<Client> followers() {
    return members.subList(1, members.size());
  }
}
