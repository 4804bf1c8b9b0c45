package dev.sojourn.formats.block;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Brings the blocks and ids that an older game saved, from 1.13 on, up to date. */
public final class LegacyIdUpgrader {
  /** Before this data version, in 1.14's snapshots, {@code stone_slab} was the smooth one. */
  private static final int PLAIN_STONE_SLAB_VERSION = 1802;

  private static final Map<String, String> IDS =
      Map.of(
          "sign", "oak_sign",
          "wall_sign", "oak_wall_sign",
          "grass_path", "dirt_path",
          "grass", "short_grass",
          "chain", "iron_chain");

  private static final Map<String, String> ITEMS =
      Map.of(
          "sign", "oak_sign",
          "rose_red", "red_dye",
          "dandelion_yellow", "yellow_dye",
          "cactus_green", "green_dye",
          "zombie_pigman_spawn_egg", "zombified_piglin_spawn_egg",
          "grass_path", "dirt_path",
          "grass", "short_grass",
          "scute", "turtle_scute",
          "chain", "iron_chain");

  /** Sherds were {@code pottery_shard_archer} in 1.19.4, and then {@code archer_pottery_shard}. */
  private static final Pattern SHERD = Pattern.compile("pottery_shard_(\\w+)|(\\w+)_pottery_shard");

  private LegacyIdUpgrader() {}

  /** Today's id of an item, with its namespace. */
  public static String item(String id) {
    String name = NamespacedIds.withoutDefaultNamespace(id);
    Matcher sherd = SHERD.matcher(name);
    return NamespacedIds.withNamespace(
        sherd.matches()
            ? sherd.replaceFirst("$1$2_pottery_sherd")
            : ITEMS.getOrDefault(name, name));
  }

  /** Today's id of an entity type, with its namespace. */
  public static String entity(String id) {
    return NamespacedIds.withNamespace(
        NamespacedIds.withoutDefaultNamespace(id).equals("zombie_pigman")
            ? "zombified_piglin"
            : id);
  }

  /** Today's id of an enchantment, with its namespace. */
  public static String enchantment(String id) {
    return NamespacedIds.withNamespace(
        NamespacedIds.withoutDefaultNamespace(id).equals("sweeping") ? "sweeping_edge" : id);
  }

  /**
   * Upgrades a block whose data version is known, as a template's is. The version matters because
   * one old id has since been reused.
   */
  public static BlockState current(BlockState saved, int dataVersion) {
    return dataVersion < PLAIN_STONE_SLAB_VERSION && saved.id().equals("minecraft:stone_slab")
        ? new BlockState("smooth_stone_slab", saved.properties())
        : current(saved);
  }

  /** The current form of the block. An up-to-date or modded block stays as it is. */
  public static BlockState current(BlockState saved) {
    String name = NamespacedIds.withoutDefaultNamespace(saved.id());
    String renamed = IDS.get(name);
    if (renamed != null) {
      return new BlockState(renamed, saved.properties());
    }
    return switch (name) {
      case "cauldron" -> cauldron(saved);
      case "creaking_heart" -> creakingHeart(saved);
      case "jigsaw" -> jigsaw(saved);
      default -> name.endsWith("_wall") && name.indexOf(':') < 0 ? wall(saved) : saved;
    };
  }

  private static BlockState cauldron(BlockState saved) {
    return saved.property("level", "0").equals("0")
        ? BlockState.of("cauldron")
        : new BlockState("water_cauldron", saved.properties());
  }

  private static BlockState creakingHeart(BlockState saved) {
    Map<String, String> properties = new HashMap<>(saved.properties());
    String active = properties.remove("active");
    if (active != null) {
      properties.put("creaking_heart_state", active.equals("true") ? "awake" : "uprooted");
    }
    return new BlockState(saved.id(), properties);
  }

  private static BlockState jigsaw(BlockState saved) {
    String facing = saved.properties().get("facing");
    if (facing == null) {
      return saved;
    }
    String top =
        switch (facing) {
          case "up" -> "north";
          case "down" -> "south";
          default -> "up";
        };
    return new BlockState(saved.id(), Map.of("orientation", facing + "_" + top));
  }

  private static BlockState wall(BlockState saved) {
    BlockState wall = saved;
    for (String side : List.of("north", "east", "south", "west")) {
      wall =
          switch (saved.property(side, "")) {
            case "true" -> wall.with(side, "low");
            case "false" -> wall.with(side, "none");
            default -> wall;
          };
    }
    return wall;
  }
}
