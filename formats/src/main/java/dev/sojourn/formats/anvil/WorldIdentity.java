package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.Environment;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells worlds apart by their seeds. Where a seed is missing, a landmark stands in: the pattern of
 * bedrock and biomes at the bottom of one chunk, which follows from the seed and outlasts play.
 */
record WorldIdentity(Optional<Long> seed, Map<Environment, RegionFolder> dimensions) {
  private static final String NO_SEED = "unknown";
  private static final int BEDROCK_LAYERS = 5;
  private static final Pattern FORM =
      Pattern.compile("seed (\\S+), (\\S+) chunk (-?\\d{1,9}),(-?\\d{1,9}) (\\S+)");

  String describe(RegionFolder dimension, ChunkPos landmark) {
    return "seed %s, %s chunk %s %s"
        .formatted(
            seed.map(String::valueOf).orElse(NO_SEED),
            dimension.environment().id(),
            landmark,
            pattern(dimension, landmark).orElse("unread"));
  }

  boolean matches(String described) {
    Matcher parts = FORM.matcher(described);
    if (!parts.matches()) {
      return false;
    }
    if (seed.isPresent() && !parts.group(1).equals(NO_SEED)) {
      return parts.group(1).equals(seed.get().toString());
    }
    ChunkPos landmark =
        new ChunkPos(Integer.parseInt(parts.group(3)), Integer.parseInt(parts.group(4)));
    return dimensions.values().stream()
        .filter(dimension -> dimension.environment().id().equals(parts.group(2)))
        .flatMap(dimension -> pattern(dimension, landmark).stream())
        .anyMatch(parts.group(5)::equals);
  }

  private static Optional<String> pattern(RegionFolder dimension, ChunkPos landmark) {
    return dimension.inspect(landmark, WorldIdentity::hashBottom)
            instanceof ChunkOutcome.Finished<String>(String hash)
        ? Optional.of(hash)
        : Optional.empty();
  }

  private static String hashBottom(ChunkView chunk) {
    long hash = 0;
    for (int y = chunk.minY(); y < chunk.minY() + BEDROCK_LAYERS; y++) {
      for (int z = 0; z < 16; z++) {
        for (int x = 0; x < 16; x++) {
          boolean bedrock = chunk.block(x, y, z).id().equals("minecraft:bedrock");
          hash = 31 * hash + chunk.biome(x, y, z).hashCode() + (bedrock ? 1 : 0);
        }
      }
    }
    return Long.toHexString(hash);
  }
}
