package dev.sojourn.minestom.mob;

import java.util.function.Function;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.item.Material;

/** What a type of mob carries and how it fights. Health, speed and damage are the registry's. */
record MobCombatStyle(Material weapon, Function<LivingEntity, MobAttack> attack) {
  static MobCombatStyle of(EntityType type) {
    return switch (type.key().value()) {
      case "skeleton", "stray", "bogged", "parched", "illusioner" ->
          new MobCombatStyle(Material.BOW, ArrowAttack::new);
      case "pillager" -> new MobCombatStyle(Material.CROSSBOW, ArrowAttack::new);
      case "creeper" -> new MobCombatStyle(Material.AIR, CreeperAttack::new);
      case "wither_skeleton" -> new MobCombatStyle(Material.STONE_SWORD, MeleeAttack::new);
      case "piglin", "zombified_piglin" ->
          new MobCombatStyle(Material.GOLDEN_SWORD, MeleeAttack::new);
      case "piglin_brute" -> new MobCombatStyle(Material.GOLDEN_AXE, MeleeAttack::new);
      case "vindicator" -> new MobCombatStyle(Material.IRON_AXE, MeleeAttack::new);
      default -> new MobCombatStyle(Material.AIR, MeleeAttack::new);
    };
  }
}
