package dev.sojourn.server.terrain.ruin;

import dev.sojourn.server.terrain.land.TerrainBiome;
import java.util.List;

/**
 * What a ruin was built of. A block that a list repeats is picked more often.
 *
 * @param family the start of the names of its slab, stairs and wall
 * @param growth what has crept over it
 * @param spoil the loose earth around it; a brushable block bears the same name
 */
record RuinBlockPalette(
    List<String> bricks,
    List<String> rubble,
    String smooth,
    String carved,
    String family,
    String growth,
    String spoil) {

  private static final RuinBlockPalette MOSSY =
      new RuinBlockPalette(
          List.of("stone_bricks", "stone_bricks", "mossy_stone_bricks", "cracked_stone_bricks"),
          List.of("cobblestone", "mossy_cobblestone", "mossy_cobblestone", "andesite"),
          "polished_andesite",
          "chiseled_stone_bricks",
          "mossy_stone_brick",
          "moss_carpet",
          "gravel");
  private static final RuinBlockPalette SUNBAKED =
      new RuinBlockPalette(
          List.of("cut_sandstone", "cut_sandstone", "sandstone", "smooth_sandstone"),
          List.of("sandstone", "smooth_sandstone", "packed_mud", "terracotta"),
          "orange_terracotta",
          "chiseled_sandstone",
          "sandstone",
          "sandstone_slab",
          "sand");
  private static final RuinBlockPalette SLATE =
      new RuinBlockPalette(
          List.of(
              "deepslate_bricks", "deepslate_bricks", "cracked_deepslate_bricks", "tuff_bricks"),
          List.of("cobbled_deepslate", "tuff", "cobblestone"),
          "polished_tuff",
          "chiseled_deepslate",
          "deepslate_brick",
          "snow",
          "gravel");

  static RuinBlockPalette forBiome(TerrainBiome biome) {
    if (biome == TerrainBiome.DESERT || biome == TerrainBiome.SAVANNA) {
      return SUNBAKED;
    }
    return biome.isFrozen() ? SLATE : MOSSY;
  }

  String slab() {
    return family + "_slab";
  }

  String post() {
    return family + "_wall";
  }

  /** Stairs that climb towards {@code side}. */
  String stairs(String side) {
    return family + "_stairs[facing=" + side + "]";
  }

  /** Stairs upside down, fixed to what lies towards {@code side}: the shoulder of an arch. */
  String corbel(String side) {
    return family + "_stairs[half=top,facing=" + side + "]";
  }
}
