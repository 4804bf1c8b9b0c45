package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.StatusEffect;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.formats.block.Ids;
import java.util.Map;

/** Implements the health and effects port on each player's {@link SimBody}. */
record SimVitals(SimScheduler scheduler) implements Vitals {
  @Override
  public double health(Player player) {
    return owned(player).body().health();
  }

  @Override
  public void heal(Player player, double amount) {
    if (player.isAlive()) {
      owned(player).body().setHealth(health(player) + amount);
    }
  }

  @Override
  public void damage(Player player, double amount) {
    owned(player).hurt(amount);
  }

  @Override
  public void affect(Player player, String effect, int level, int ticks) {
    owned(player).body().affect(Ids.full(effect), level, ticks);
  }

  @Override
  public Map<String, StatusEffect> effects(Player player) {
    return owned(player).body().activeEffects();
  }

  @Override
  public void removeEffect(Player player, String effect) {
    owned(player).body().effects().remove(Ids.full(effect));
  }

  @Override
  public void extinguish(Player player) {
    // Nothing burns in the simulation.
  }

  @Override
  public GameMode gameMode(Player player) {
    return owned(player).body().gameMode();
  }

  @Override
  public boolean mayFly(Player player) {
    return owned(player).body().mayFly();
  }

  private SimPlayer owned(Player player) {
    scheduler.requireSoleOwner("Vitals");
    return (SimPlayer) player;
  }
}
