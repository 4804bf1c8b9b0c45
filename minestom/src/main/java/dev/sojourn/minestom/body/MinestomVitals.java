package dev.sojourn.minestom.body;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.StatusEffect;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.minestom.game.Potions;
import dev.sojourn.minestom.game.Registered;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.Wounds;
import java.util.Map;
import java.util.stream.Collectors;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;

/** Reads and changes players' health and effects. */
public final class MinestomVitals implements Vitals {

  private final Wounds wounds;

  public MinestomVitals(Wounds wounds) {
    this.wounds = wounds;
  }

  @Override
  public double health(Player player) {
    return Math.max(0, entity(player).getHealth());
  }

  @Override
  public void heal(Player player, double amount) {
    wounds.measure(MinestomPlayer.of(player));
    if (amount > 0 && player.isAlive()) {
      entity(player).setHealth((float) (health(player) + amount));
    }
  }

  @Override
  public void damage(Player player, double amount) {
    if (amount > 0 && player.isOnline()) {
      entity(player).damage(DamageType.GENERIC, (float) amount);
      wounds.measure(MinestomPlayer.of(player));
    }
  }

  @Override
  public void affect(Player player, String effect, int level, int ticks) {
    if (player.isOnline()) {
      Potions.give(entity(player), effect, level, ticks);
    }
  }

  @Override
  public Map<String, StatusEffect> effects(Player player) {
    return Potions.remaining(entity(player)).stream()
        .collect(
            Collectors.toMap(
                potion -> potion.effect().name(),
                potion ->
                    new StatusEffect(
                        potion.amplifier() + 1,
                        potion.duration() == Potion.INFINITE_DURATION
                            ? StatusEffect.ENDLESS
                            : potion.duration())));
  }

  @Override
  public void removeEffect(Player player, String effect) {
    Registered.find(effect, PotionEffect::fromKey).ifPresent(entity(player)::removeEffect);
  }

  @Override
  public void extinguish(Player player) {
    entity(player).setFireTicks(0);
  }

  @Override
  public Vitals.GameMode gameMode(Player player) {
    return switch (entity(player).getGameMode()) {
      case SURVIVAL -> Vitals.GameMode.SURVIVAL;
      case CREATIVE -> Vitals.GameMode.CREATIVE;
      case ADVENTURE -> Vitals.GameMode.ADVENTURE;
      case SPECTATOR -> Vitals.GameMode.SPECTATOR;
    };
  }

  @Override
  public boolean mayFly(Player player) {
    return entity(player).isAllowFlying();
  }

  private static net.minestom.server.entity.Player entity(Player player) {
    return MinestomPlayer.of(player).entity();
  }
}
