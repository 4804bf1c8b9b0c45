package dev.sojourn.minestom.movement;

import dev.sojourn.minestom.item.EnchantmentLevels;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import net.minestom.server.entity.Player;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.enchant.Enchantment;

/** A client launches itself when it lets go of a Riptide trident, whatever the server does. */
final class RiptideLaunch {
  /** In blocks a tick. Level I gives twice this, and each level adds it once more. */
  private static final double SPEED_PER_LEVEL = 0.75;

  /** In blocks. The game lifts a player off the ground by this much first. */
  private static final double LIFT = 1.2;

  /** The launch adds to the speed that the player has, which is taken to be at most this. */
  private static final double EARLIER_SPEED = 1;

  private RiptideLaunch() {}

  static Optional<VelocityImpulse> launch(Player player, BooleanSupplier inWater, long now) {
    int level = Math.max(level(player.getItemInMainHand()), level(player.getItemInOffHand()));
    if (level == 0 || !(inWater.getAsBoolean() || player.getInstance().getWeather().isRaining())) {
      return Optional.empty();
    }
    double speed = SPEED_PER_LEVEL * (level + 1) + EARLIER_SPEED;
    return Optional.of(new VelocityImpulse(speed, speed + LIFT, speed, now));
  }

  private static int level(ItemStack held) {
    return EnchantmentLevels.level(held, Enchantment.RIPTIDE);
  }
}
