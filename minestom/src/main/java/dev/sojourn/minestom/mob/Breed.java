package dev.sojourn.minestom.mob;

import java.util.function.Function;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.item.Material;

/** What a type of mob carries and how it fights. Health, speed and damage are the registry's. */
record Breed(Material weapon, Function<LivingEntity, Attack> attack) {
  static Breed of(EntityType type) {
    return switch (type.key().value()) {
      case "skeleton", "stray", "bogged", "parched", "illusioner" ->
          new Breed(Material.BOW, Archery::new);
      case "pillager" -> new Breed(Material.CROSSBOW, Archery::new);
      case "creeper" -> new Breed(Material.AIR, Fuse::new);
      case "wither_skeleton" -> new Breed(Material.STONE_SWORD, Melee::new);
      case "piglin", "zombified_piglin" -> new Breed(Material.GOLDEN_SWORD, Melee::new);
      case "piglin_brute" -> new Breed(Material.GOLDEN_AXE, Melee::new);
      case "vindicator" -> new Breed(Material.IRON_AXE, Melee::new);
      default -> new Breed(Material.AIR, Melee::new);
    };
  }
}
