package dev.sojourn.formats.block;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Chooses what to show for a block that the server does not know, from a newer game or a mod. It
 * guesses the shape from the name, and otherwise uses stone, which nobody can fall through.
 */
public final class UnknownBlockFallbacks {
  private record NameRule(Pattern names, String fallback) {}

  /** Each line has a fallback block, then the name endings that get it. The first match wins. */
  private static final List<NameRule> SHAPES =
      """
      stone_stairs stairs
      stone_slab slab
      cobblestone_wall wall
      oak_fence fence
      oak_fence_gate fence_gate
      oak_door door
      oak_trapdoor trapdoor
      stone_button button
      stone_pressure_plate pressure_plate
      oak_wall_hanging_sign wall_hanging_sign
      oak_hanging_sign hanging_sign
      oak_wall_sign wall_sign
      oak_sign sign
      white_wall_banner wall_banner
      white_banner banner
      wall_torch wall_torch
      torch torch
      ladder ladder
      rail rail
      iron_bars bars
      iron_chain chain
      glass_pane pane
      glass glass
      white_carpet carpet
      white_bed bed
      oak_leaves leaves
      oak_log log wood hyphae
      oak_planks planks
      dirt dirt soil mud
      sand sand
      air air
      water water
      dead_tube_coral_wall_fan coral_wall_fan
      dead_tube_coral_fan coral coral_fan
      hanging_roots vine vines vines_plant
      poppy flower flowers tulip eyeblossom petals wildflowers
      short_grass grass fern bush shrub sapling sprouts crop melon_stem pumpkin_stem
      """
          .lines()
          .map(line -> line.split(" ", 2))
          .map(parts -> new NameRule(endingIn(parts[1]), parts[0]))
          .toList();

  private UnknownBlockFallbacks() {}

  /**
   * The fallback, a block of 26.1. It keeps the unknown block's properties, even unsupported ones.
   */
  public static BlockState of(BlockState unknown) {
    BlockState older = NewerBlockFallbacks.olderForm(unknown);
    return older.equals(unknown) ? new BlockState(byName(unknown), unknown.properties()) : older;
  }

  private static String byName(BlockState unknown) {
    String name = NamespacedIds.path(unknown.id());
    // A mod's turf is often named like its plants.
    if (name.endsWith("grass_block") || unknown.properties().containsKey("snowy")) {
      return "grass_block";
    }
    if (name.startsWith("potted_")) {
      return "flower_pot";
    }
    return SHAPES.stream()
        .filter(rule -> rule.names().matcher(name).matches())
        .map(NameRule::fallback)
        .findFirst()
        .orElse("stone");
  }

  private static Pattern endingIn(String words) {
    return Pattern.compile("(?:.*_)?(?:" + words.replace(' ', '|') + ")");
  }
}
