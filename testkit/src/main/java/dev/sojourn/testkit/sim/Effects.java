package dev.sojourn.testkit.sim;

import java.util.HashMap;
import java.util.Map;

/** The status effects of one simulated player or mob. */
final class Effects {
  /** {@code until} is the tick at which it ends. */
  private record Effect(int level, long until) {}

  private final SimScheduler scheduler;
  private final Map<String, Effect> byId = new HashMap<>();

  Effects(SimScheduler scheduler) {
    this.scheduler = scheduler;
  }

  int level(String effect) {
    Effect found = byId.get(effect);
    return found != null && found.until() > scheduler.now() ? found.level() : 0;
  }

  void give(String effect, int level, int ticks) {
    byId.put(effect, new Effect(level, scheduler.now() + ticks));
  }
}
