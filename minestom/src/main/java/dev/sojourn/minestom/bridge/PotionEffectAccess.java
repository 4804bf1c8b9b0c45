package dev.sojourn.minestom.bridge;

import dev.sojourn.platform.game.StatusEffect;
import java.util.List;
import net.minestom.server.entity.Entity;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.potion.TimedPotion;

/** Gives and reads status effects. */
public final class PotionEffectAccess {
  private static final int HIGHEST_AMPLIFIER = 255;

  private PotionEffectAccess() {}

  /** Does nothing for an unknown effect, or a level or a time below 1. */
  public static void give(Entity entity, String effect, int level, int ticks) {
    if (level < 1 || ticks < 1) {
      return;
    }
    int amplifier = Math.min(level - 1, HIGHEST_AMPLIFIER);
    int duration = ticks == StatusEffect.ENDLESS ? Potion.INFINITE_DURATION : ticks;
    int flags = Potion.PARTICLES_FLAG | Potion.ICON_FLAG;
    RegistryLookup.find(effect, PotionEffect::fromKey)
        .ifPresent(known -> {
          // Adding over an old one would apply the new modifiers, and then remove them.
          entity.removeEffect(known);
          entity.addEffect(new Potion(known, amplifier, duration, flags));
        });
  }

  /** The entity's effects, each with the ticks that it has left. */
  public static List<Potion> remaining(Entity entity) {
    return entity.getActiveEffects().stream()
        .map(effect -> withRemainingTicks(effect, entity))
        .toList();
  }

  private static Potion withRemainingTicks(TimedPotion timed, Entity entity) {
    Potion whole = timed.potion();
    if (whole.duration() == Potion.INFINITE_DURATION) {
      return whole;
    }
    long left = timed.startingTicks() + whole.duration() - entity.getAliveTicks();
    return new Potion(whole.effect(), whole.amplifier(), (int) Math.max(1, left), whole.flags());
  }
}
