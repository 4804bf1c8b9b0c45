package dev.sojourn.minestom.playerstate;

import dev.sojourn.minestom.bridge.PotionEffectAccess;
import java.util.List;
import java.util.Objects;
import net.minestom.server.codec.Codec;
import net.minestom.server.codec.StructCodec;
import net.minestom.server.entity.Player;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;

/**
 * A living player's health, hunger, fire and status effects.
 *
 * @param health in half hearts, like {@code absorption}
 * @param effects each with the ticks that it has left
 */
record SavedVitals(
    float health,
    float absorption,
    int food,
    float saturation,
    int fireTicks,
    List<Potion> effects) {
  private static final int FULL = 20;

  private static final Codec<Potion> EFFECT =
      StructCodec.struct(
          "id",
          PotionEffect.CODEC,
          Potion::effect,
          "amplifier",
          Codec.INT,
          Potion::amplifier,
          "ticks",
          Codec.INT,
          Potion::duration,
          "flags",
          Codec.BYTE,
          Potion::flags,
          (id, amplifier, ticks, flags) ->
              new Potion(Objects.requireNonNull(id, "unknown effect"), amplifier, ticks, flags));

  static final Codec<SavedVitals> CODEC =
      StructCodec.struct(
          "health",
          Codec.FLOAT,
          SavedVitals::health,
          "absorption",
          Codec.FLOAT,
          SavedVitals::absorption,
          "food",
          Codec.INT,
          SavedVitals::food,
          "saturation",
          Codec.FLOAT,
          SavedVitals::saturation,
          "fire_ticks",
          Codec.INT,
          SavedVitals::fireTicks,
          "effects",
          EFFECT.list(),
          SavedVitals::effects,
          SavedVitals::new);

  /** As a respawn leaves a player. */
  static final SavedVitals AFTER_RESPAWN = new SavedVitals(FULL, 0, FULL, 5, 0, List.of());

  SavedVitals {
    if (!(health > 0 && food >= 0 && food <= FULL && saturation >= 0 && saturation <= FULL)) {
      throw new IllegalArgumentException("impossible health or food");
    }
  }

  static SavedVitals of(Player player) {
    return new SavedVitals(
        player.getHealth(),
        player.getAdditionalHearts(),
        player.getFood(),
        player.getFoodSaturation(),
        player.getFireTicks(),
        PotionEffectAccess.remaining(player));
  }

  /** Effects come first, because they can raise the maximum health and add absorption. */
  void applyTo(Player player) {
    player.clearEffects();
    effects.forEach(player::addEffect);
    player.setAdditionalHearts(absorption);
    player.setHealth(health);
    player.setFood(food);
    player.setFoodSaturation(saturation);
    player.setFireTicks(fireTicks);
  }
}
