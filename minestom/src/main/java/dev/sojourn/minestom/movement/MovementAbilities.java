package dev.sojourn.minestom.movement;

import net.kyori.adventure.key.Key;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.attribute.AttributeInstance;
import net.minestom.server.entity.attribute.AttributeModifier;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.potion.TimedPotion;

/**
 * What a player's attributes, effects and game mode let them do. Speeds are in blocks a tick.
 *
 * @param sprintSpeed the movement speed attribute as it is while sprinting
 * @param jumpSpeed the upward speed at the start of a jump
 * @param levitation the speed at which Levitation lifts them, or 0
 * @param flySpeed the flying speed if they may fly, or 0
 * @param unchecked in creative or spectator mode, or riding
 */
record MovementAbilities(
    double sprintSpeed,
    double jumpSpeed,
    double stepHeight,
    double leastGravity,
    double greatestGravity,
    double scale,
    double waterEfficiency,
    double levitation,
    double flySpeed,
    boolean slowFalling,
    boolean dolphinsGrace,
    boolean gliding,
    boolean unchecked) {

  private static final Key SPRINTING = Key.key("sprinting");
  private static final double SPRINT_FACTOR = 1.3;
  private static final double JUMP_BOOST_PER_LEVEL = 0.1;
  private static final double LEVITATION_PER_LEVEL = 0.05;

  static MovementAbilities of(Player player) {
    double gravity = player.getAttributeValue(Attribute.GRAVITY);
    GameMode mode = player.getGameMode();
    return new MovementAbilities(
        sprintSpeed(player.getAttribute(Attribute.MOVEMENT_SPEED)),
        player.getAttributeValue(Attribute.JUMP_STRENGTH)
            + JUMP_BOOST_PER_LEVEL * level(player, PotionEffect.JUMP_BOOST),
        player.getAttributeValue(Attribute.STEP_HEIGHT),
        gravity,
        gravity,
        player.getAttributeValue(Attribute.SCALE),
        player.getAttributeValue(Attribute.WATER_MOVEMENT_EFFICIENCY),
        LEVITATION_PER_LEVEL * level(player, PotionEffect.LEVITATION),
        player.isAllowFlying() || player.isFlying() ? player.getFlyingSpeed() : 0,
        level(player, PotionEffect.SLOW_FALLING) > 0,
        level(player, PotionEffect.DOLPHINS_GRACE) > 0,
        player.isFlyingWithElytra() && wearsGlider(player),
        mode == GameMode.CREATIVE || mode == GameMode.SPECTATOR || player.getVehicle() != null);
  }

  static boolean wearsGlider(Player player) {
    return EquipmentSlot.armors().stream()
        .anyMatch(slot -> player.getEquipment(slot).has(DataComponents.GLIDER));
  }

  /** Allows whatever either allows, for a client that may not have heard of a change yet. */
  MovementAbilities or(MovementAbilities other) {
    return new MovementAbilities(
        Math.max(sprintSpeed, other.sprintSpeed),
        Math.max(jumpSpeed, other.jumpSpeed),
        Math.max(stepHeight, other.stepHeight),
        Math.min(leastGravity, other.leastGravity),
        Math.max(greatestGravity, other.greatestGravity),
        Math.min(scale, other.scale),
        Math.max(waterEfficiency, other.waterEfficiency),
        Math.max(levitation, other.levitation),
        Math.max(flySpeed, other.flySpeed),
        slowFalling || other.slowFalling,
        dolphinsGrace || other.dolphinsGrace,
        gliding || other.gliding,
        unchecked || other.unchecked);
  }

  boolean canHover() {
    return unchecked || gliding || flySpeed > 0 || levitation > 0 || leastGravity <= 0;
  }

  private static double sprintSpeed(AttributeInstance speed) {
    for (AttributeModifier modifier : speed.modifiers()) {
      if (modifier.id().equals(SPRINTING)) {
        return speed.getValue();
      }
    }
    return speed.getValue() * SPRINT_FACTOR;
  }

  private static int level(Player player, PotionEffect effect) {
    for (TimedPotion active : player.getActiveEffects()) {
      if (active.potion().effect().equals(effect)) {
        return (active.potion().amplifier() & 0xFF) + 1;
      }
    }
    return 0;
  }
}
