package dev.sojourn.common.safety;

import java.util.List;

/**
 * The game's blocks, grouped by how they affect a standing player. A block that is in no group is
 * never stood in or on, so a new or modded block can only reduce the number of spots, and never
 * makes one unsafe.
 */
final class VanillaBlockGroups {
  static final BlockNamePatterns FREE =
      new BlockNamePatterns(
          """
          air cave_air void_air light structure_void water lava bubble_column fire soul_fire cobweb
          nether_portal end_portal end_gateway
          short_grass tall_grass short_dry_grass tall_dry_grass fern large_fern bush dead_bush
          firefly_bush sweet_berry_bush leaf_litter sugar_cane *_sapling mangrove_propagule
          dandelion golden_dandelion poppy blue_orchid allium azure_bluet *_tulip oxeye_daisy
          cornflower lily_of_the_valley wither_rose torchflower sunflower lilac rose_bush peony
          pitcher_plant pink_petals wildflowers cactus_flower *_eyeblossom spore_blossom
          brown_mushroom red_mushroom crimson_fungus warped_fungus crimson_roots warped_roots
          nether_sprouts nether_wart hanging_roots pale_hanging_moss glow_lichen sculk_vein
          resin_clump vine *_vines *_vines_plant small_dripleaf big_dripleaf_stem frogspawn
          wheat carrots potatoes beetroots torchflower_crop *melon_stem *pumpkin_stem
          kelp kelp_plant seagrass tall_seagrass *_coral *_coral_fan *_coral_wall_fan
          torch *_torch *_sign *_banner *_button *_pressure_plate rail *_rail lever redstone_wire
          tripwire tripwire_hook
          """);

  /** These have names like those of blocks in the other lists, and shapes unlike them. */
  static final BlockNamePatterns LOOKALIKES = new BlockNamePatterns("potted_* *_wall_hanging_sign");

  static final BlockNamePatterns FLOORS =
      new BlockNamePatterns(
          """
          grass_block dirt coarse_dirt rooted_dirt podzol mycelium moss_block pale_moss_block clay
          gravel sand red_sand suspicious_sand suspicious_gravel packed_mud muddy_mangrove_roots
          snow_block ice packed_ice blue_ice stone smooth_stone *cobblestone *granite *diorite
          *andesite *deepslate *tuff calcite dripstone_block *sandstone *terracotta bedrock
          *obsidian *_ore ancient_debris amethyst_block budding_amethyst sculk sculk_catalyst
          netherrack *_nylium soul_soil *basalt *blackstone glowstone bone_block end_stone
          infested_stone bricks *_bricks *_tiles *_planks bamboo_mosaic *bamboo_block *_wool
          *_concrete *_concrete_powder glass *_glass *prismarine sea_lantern *_froglight
          purpur_block purpur_pillar *quartz_block quartz_pillar smooth_quartz *_coral_block
          *_copper *copper_block *copper_bulb *copper_grate coal_block *iron_block *gold_block
          diamond_block emerald_block lapis_block redstone_block netherite_block resin_block
          hay_block dried_kelp_block honeycomb_block sponge wet_sponge melon pumpkin carved_pumpkin
          jack_o_lantern *bookshelf crafting_table cartography_table fletching_table smithing_table
          loom furnace blast_furnace smoker barrel beehive crafter dispenser dropper observer
          jukebox note_block redstone_lamp target lodestone beacon
          """);

  static final BlockNamePatterns SLABS = new BlockNamePatterns("*_slab");
  static final BlockNamePatterns STAIRS = new BlockNamePatterns("*_stairs");

  static final BlockNamePatterns CANOPY =
      new BlockNamePatterns(
          """
          *_leaves *_log *_wood *_hyphae *crimson_stem *warped_stem *_wart_block shroomlight
          *_mushroom_block mushroom_stem mangrove_roots azalea flowering_azalea bee_nest
          creaking_heart chorus_plant chorus_flower
          """);

  static final BlockNamePatterns LITTER =
      new BlockNamePatterns("snow moss_carpet pale_moss_carpet cocoa bamboo big_dripleaf lily_pad");

  static final BlockNamePatterns LAVA = new BlockNamePatterns("lava lava_cauldron");

  static final BlockNamePatterns WATER =
      new BlockNamePatterns("water bubble_column kelp kelp_plant seagrass tall_seagrass");

  /** Waterlogged unless they say that they are not. */
  static final BlockNamePatterns WET_BY_DEFAULT =
      new BlockNamePatterns("*_coral *_coral_fan *_coral_wall_fan sea_pickle conduit");

  static final BlockNamePatterns DANGEROUS =
      new BlockNamePatterns(
          """
          fire soul_fire powder_snow magma_block campfire soul_campfire cactus sweet_berry_bush
          wither_rose pointed_dripstone cobweb nether_portal end_portal end_gateway tnt
          """);

  /** Every list, for the rule's fingerprint. */
  static final List<BlockNamePatterns> ALL =
      List.of(
          FREE,
          LOOKALIKES,
          FLOORS,
          SLABS,
          STAIRS,
          CANOPY,
          LITTER,
          LAVA,
          WATER,
          WET_BY_DEFAULT,
          DANGEROUS);

  private VanillaBlockGroups() {}
}
