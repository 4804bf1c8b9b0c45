package dev.sojourn.minestom.playerstate;

import dev.sojourn.minestom.bridge.MinestomRegistryFinder;
import dev.sojourn.minestom.bridge.PotionEffectAccess;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.PlayerDamageListener;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.PlayerVitals;
import dev.sojourn.platform.game.StatusEffect;
import java.util.Map;
import java.util.stream.Collectors;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;

/** Reads and changes players' health and effects. */
public final class MinestomVitals implements PlayerVitals {

  private final PlayerDamageListener damageListener;

  public MinestomVitals(PlayerDamageListener damageListener) {
    this.damageListener = damageListener;
  }

  @Override
  public double health(Player player) {
    return Math.max(0, entity(player).getHealth());
  }

  @Override
  public void heal(Player player, double amount) {
    damageListener.publishPendingDamage(MinestomPlayer.of(player));
    if (amount > 0 && player.isAlive()) {
      entity(player).setHealth((float) (health(player) + amount));
    }
  }

  @Override
  public void damage(Player player, double amount) {
    if (amount > 0 && player.isOnline()) {
      entity(player).damage(DamageType.GENERIC, (float) amount);
      damageListener.publishPendingDamage(MinestomPlayer.of(player));
    }
  }

  @Override
  public void addEffect(Player player, String effect, int level, int ticks) {
    if (player.isOnline()) {
      PotionEffectAccess.give(entity(player), effect, level, ticks);
    }
  }

  @Override
  public Map<String, StatusEffect> effects(Player player) {
    return PotionEffectAccess.remaining(entity(player)).stream()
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
    MinestomRegistryFinder.find(effect, PotionEffect::fromKey)
        .ifPresent(entity(player)::removeEffect);
  }

  @Override
  public void extinguish(Player player) {
    entity(player).setFireTicks(0);
  }

  @Override
  public PlayerVitals.GameMode gameMode(Player player) {
    return switch (entity(player).getGameMode()) {
      case SURVIVAL -> PlayerVitals.GameMode.SURVIVAL;
      case CREATIVE -> PlayerVitals.GameMode.CREATIVE;
      case ADVENTURE -> PlayerVitals.GameMode.ADVENTURE;
      case SPECTATOR -> PlayerVitals.GameMode.SPECTATOR;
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
