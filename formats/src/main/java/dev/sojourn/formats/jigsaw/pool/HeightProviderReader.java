package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.jigsaw.random.VanillaRandom;
import dev.sojourn.formats.jigsaw.random.WeightedList;
import java.util.List;

/** Reads the game's height providers, for a world as tall as the overworld. */
final class HeightProviderReader {
  private static final int MAX = 4096;
  private static final List<String> TYPES =
      List.of(
          "constant",
          "uniform",
          "biased_to_bottom",
          "very_biased_to_bottom",
          "trapezoid",
          "weighted_list");

  private HeightProviderReader() {}

  static HeightProvider read(ConfigNode node) {
    boolean bare = !node.isSection() || !node.has("type");
    String type = bare ? "constant" : node.get("type").oneOf(TYPES).required();
    if (type.equals("constant")) {
      int y = anchor(!bare && node.has("value") ? node.get("value") : node);
      return random -> y;
    }
    if (type.equals("weighted_list")) {
      WeightedList<HeightProvider> choices =
          WeightedList.read(node.get("distribution"), HeightProviderReader::read);
      return random -> choices.pick(random).sample(random);
    }
    int min = anchor(node.get("min_inclusive"));
    int max = anchor(node.get("max_inclusive"));
    int inner = node.get("inner").integer(1, MAX).or(1);
    int plateau = node.get("plateau").integer(0, MAX).or(0);
    if (max - min < (type.endsWith("bottom") ? inner : 0)) {
      return random -> min;
    }
    return switch (type) {
      case "biased_to_bottom" ->
          random -> min + random.nextInt(random.nextInt(max - min - inner + 1) + inner);
      case "very_biased_to_bottom" ->
          random -> {
            int first = atLeast(min + inner, max, random);
            return atLeast(min, atLeast(min, first - 1, random) - 1 + inner, random);
          };
      case "trapezoid" -> trapezoid(min, max, plateau);
      default -> random -> random.between(min, max);
    };
  }

  private static HeightProvider trapezoid(int min, int max, int plateau) {
    int slope = (max - min - plateau) / 2;
    return plateau >= max - min
        ? random -> random.between(min, max)
        : random -> random.between(min, max - slope) + random.between(0, slope);
  }

  /** Draws only if there is a choice. */
  private static int atLeast(int min, int max, VanillaRandom random) {
    return min >= max ? min : random.between(min, max);
  }

  private static int anchor(ConfigNode node) {
    WorldEnvironment world = WorldEnvironment.OVERWORLD;
    if (!node.isSection()) {
      return blocks(node);
    }
    if (node.has("above_bottom")) {
      return world.minY() + blocks(node.get("above_bottom"));
    }
    if (node.has("below_top")) {
      return world.minY() + world.height() - 1 - blocks(node.get("below_top"));
    }
    return blocks(node.get("absolute"));
  }

  private static int blocks(ConfigNode node) {
    return node.integer(-MAX, MAX).required();
  }
}
