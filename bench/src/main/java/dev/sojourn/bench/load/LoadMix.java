package dev.sojourn.bench.load;

import dev.sojourn.platform.Scheduler;

/**
 * What a number of clients do. Of every fifteen, two parties of four are in dungeons, one holds a
 * site, and three roam. So 150 make 20 runs, 10 sites and 5 teleports a second.
 */
record LoadMix(int clients) {
  static final int CLIENTS_PER_SITE = 15;
  static final int PARTY_SIZE = 4;

  int sites() {
    return clients / CLIENTS_PER_SITE;
  }

  int runs() {
    return 2 * sites();
  }

  int fighters() {
    return PARTY_SIZE * (runs() + sites());
  }

  int roamers() {
    return clients - fighters();
  }

  double teleportsPerSecond() {
    return (double) roamers() * Scheduler.TICKS_PER_SECOND / RtpWalkerBehaviour.PERIOD_TICKS;
  }
}
