package dev.sojourn.common.sim;

import dev.sojourn.platform.game.StatusEffect;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** The status effects of one simulated player or mob. */
final class SimStatusEffects {
  /** {@code until} is the tick at which it ends. */
  private record Effect(int level, long until) {}

  private final SimScheduler scheduler;
  private final Map<String, Effect> byId = new HashMap<>();

  SimStatusEffects(SimScheduler scheduler) {
    this.scheduler = scheduler;
  }

  int level(String effect) {
    Effect found = byId.get(effect);
    return found != null && found.until() > scheduler.now() ? found.level() : 0;
  }

  void give(String effect, int level, int ticks) {
    byId.put(effect, new Effect(level, scheduler.now() + ticks));
  }

  /** Each with the ticks that it has left. */
  Map<String, StatusEffect> active() {
    Map<String, StatusEffect> active = new TreeMap<>();
    byId.forEach((id, effect) -> {
      if (effect.until() > scheduler.now()) {
        active.put(id, new StatusEffect(effect.level(), (int) (effect.until() - scheduler.now())));
      }
    });
    return active;
  }

  void remove(String effect) {
    byId.remove(effect);
  }

  void clear() {
    byId.clear();
  }
}
