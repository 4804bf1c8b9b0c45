package dev.sojourn.formats.block;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The blocks that the game has gained since 26.1, each with an older one of the same shape. */
public final class NewerBlockFallbacks {
  private static final Pattern ROCK =
      Pattern.compile(
          "minecraft:(?:polished_|chiseled_)?(sulfur|cinnabar)(?:_bricks?)?(_slab|_stairs|_wall)?");

  private static final Map<String, String> OTHERS =
      Map.of(
          "minecraft:sulfur_spike", "pointed_dripstone",
          "minecraft:red_shrub", "dead_bush",
          "minecraft:straw_bed", "yellow_bed",
          "minecraft:shelf_mushroom", "cocoa");

  private NewerBlockFallbacks() {}

  /** The older block, with the same properties. Any block that is not listed stays as it is. */
  public static BlockState olderForm(BlockState state) {
    return new BlockState(olderId(state.id()), state.properties());
  }

  private static String olderId(String id) {
    Matcher rock = ROCK.matcher(id);
    if (rock.matches()) {
      String stone = rock.group(1).equals("sulfur") ? "sandstone" : "granite";
      return stone + Objects.toString(rock.group(2), "");
    }
    if (id.startsWith("minecraft:") && id.contains("poplar_")) {
      return id.endsWith("_leaves") ? "birch_leaves" : id.replace("poplar_", "birch_");
    }
    return OTHERS.getOrDefault(id, id);
  }
}
