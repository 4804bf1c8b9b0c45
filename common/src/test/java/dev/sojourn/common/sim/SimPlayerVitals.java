package dev.sojourn.common.sim;

import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.PlayerVitals;
import dev.sojourn.platform.game.StatusEffect;
import java.util.Map;

/** Implements the health and effects port on each player's {@link SimPlayerState}. */
record SimPlayerVitals(SimScheduler scheduler) implements PlayerVitals {
  @Override
  public double health(Player player) {
    return checked(player).body().health();
  }

  @Override
  public void heal(Player player, double amount) {
    if (player.isAlive()) {
      checked(player).body().setHealth(health(player) + amount);
    }
  }

  @Override
  public void damage(Player player, double amount) {
    checked(player).hurt(amount);
  }

  @Override
  public void addEffect(Player player, String effect, int level, int ticks) {
    checked(player).body().addEffect(NamespacedIds.withNamespace(effect), level, ticks);
  }

  @Override
  public Map<String, StatusEffect> effects(Player player) {
    return checked(player).body().activeEffects();
  }

  @Override
  public void removeEffect(Player player, String effect) {
    checked(player).body().effects().remove(NamespacedIds.withNamespace(effect));
  }

  @Override
  public void extinguish(Player player) {
    // Nothing burns in the simulation.
  }

  @Override
  public GameMode gameMode(Player player) {
    return checked(player).body().gameMode();
  }

  @Override
  public boolean mayFly(Player player) {
    return checked(player).body().mayFly();
  }

  private SimPlayer checked(Player player) {
    scheduler.requireMainThread("Vitals");
    return (SimPlayer) player;
  }
}
