package dev.sojourn.bench.load;

/** A server under load, and how a party finds a fight on it. */
interface Host {
  ServerJvm jvm();

  void enterDungeon(Party party);

  void holdSite(Party party);

  /** What is live now, by the server's own count. */
  Census census();

  record Census(int runs, int sites) {
    Census least(Census other) {
      return new Census(Math.min(runs, other.runs), Math.min(sites, other.sites));
    }
  }
}
