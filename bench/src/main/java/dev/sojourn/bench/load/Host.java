package dev.sojourn.bench.load;

/** A server under load, and how a party starts a fight on it. */
interface Host {
  ServerJvm jvm();

  void enterDungeon(Party party);

  void holdSite(Party party);

  /** The active runs and sites, as the server counts them. */
  Census census();

  record Census(int runs, int sites) {
    Census least(Census other) {
      return new Census(Math.min(runs, other.runs), Math.min(sites, other.sites));
    }
  }
}
