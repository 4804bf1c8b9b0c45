package dev.sojourn.bench.load;

import dev.sojourn.core.platform.Scheduler;

/**
 * What a number of clients do. Of every fifteen, two parties of four are in dungeons, one holds a
 * site, and three roam. So 150 make 20 runs, 10 sites and 5 teleports a second.
 */
record Mix(int clients) {
  static final int COMPANY = 15;
  static final int PARTY = 4;

  int sites() {
    return clients / COMPANY;
  }

  int runs() {
    return 2 * sites();
  }

  int fighters() {
    return PARTY * (runs() + sites());
  }

  int roamers() {
    return clients - fighters();
  }

  double teleportsPerSecond() {
    return (double) roamers() * Scheduler.TICKS_PER_SECOND / Roamer.PERIOD_TICKS;
  }
}
