package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Tells worlds apart by their seeds. If a seed is missing, it compares sample chunks instead: the
 * pattern of bedrock and biomes at the bottom of a chunk depends on the seed, and play does not
 * change it. The samples are spread over the world, so that some also survive a trim.
 */
record WorldIdentity(Optional<Long> seed, Map<WorldEnvironment, RegionFolder> dimensions) {
  private static final String NO_SEED = "unknown";
  private static final int BEDROCK_LAYERS = 5;
  private static final int FILES_SAMPLED = 16;
  private static final int CHUNKS_SAMPLED = 128;
  private static final Pattern SEED = Pattern.compile("seed (-?\\d+),");
  private static final Pattern SAMPLE_CHUNK =
      Pattern.compile(", (\\S+) chunk (-?\\d{1,9}),(-?\\d{1,9}) (\\p{XDigit}+)");

  /**
   * {@code earlier} is this world's previous identity. Its seed is kept if the world has lost it.
   */
  String describe(RegionFolder dimension, ChunkPos startChunk, String earlier) {
    List<RegionPos> files = sampleEvenly(dimension.regions(), FILES_SAMPLED);
    List<ChunkPos> sampleChunks = new ArrayList<>(List.of(startChunk));
    files.forEach(file ->
        sampleChunks.addAll(
            sampleEvenly(storedIn(dimension, file), CHUNKS_SAMPLED / files.size())));
    StringBuilder text = new StringBuilder("seed ");
    text.append(seed.map(String::valueOf).or(() -> seedIn(earlier)).orElse(NO_SEED));
    for (ChunkPos chunk : sampleChunks.stream().distinct().toList()) {
      pattern(dimension, chunk)
          .ifPresent(hash ->
              text.append(", %s chunk %s %s".formatted(dimension.environment().id(), chunk, hash)));
    }
    return text.toString();
  }

  WorldIdentityMatch match(String described) {
    if (seed.isPresent() && seedIn(described).isPresent()) {
      return seedIn(described).equals(seed.map(String::valueOf))
          ? WorldIdentityMatch.SAME
          : WorldIdentityMatch.DIFFERENT;
    }
    WorldIdentityMatch match = WorldIdentityMatch.UNKNOWN;
    for (Matcher sample = SAMPLE_CHUNK.matcher(described); sample.find(); ) {
      ChunkPos chunk =
          new ChunkPos(Integer.parseInt(sample.group(2)), Integer.parseInt(sample.group(3)));
      Optional<String> found =
          dimension(sample.group(1)).flatMap(dimension -> pattern(dimension, chunk));
      if (found.isPresent()) {
        if (found.get().equals(sample.group(4))) {
          return WorldIdentityMatch.SAME;
        }
        match = WorldIdentityMatch.DIFFERENT;
      }
    }
    return match;
  }

  private Optional<RegionFolder> dimension(String id) {
    return dimensions.values().stream()
        .filter(folder -> folder.environment().id().equals(id))
        .findAny();
  }

  private static Optional<String> seedIn(String described) {
    return SEED.matcher(described + ",").results().findFirst().map(found -> found.group(1));
  }

  /** An unreadable file gives no samples. The code that needs its chunks reports the error. */
  private static List<ChunkPos> storedIn(RegionFolder dimension, RegionPos file) {
    try {
      return dimension.storedChunks(file);
    } catch (UncheckedIOException unreadable) {
      return List.of();
    }
  }

  private static <T> List<T> sampleEvenly(List<T> all, int most) {
    int count = Math.min(most, all.size());
    return IntStream.range(0, count)
        .mapToObj(index -> all.get(index * all.size() / count))
        .toList();
  }

  private static Optional<String> pattern(RegionFolder dimension, ChunkPos sample) {
    return dimension.inspect(sample, WorldIdentity::hashBottom)
            instanceof ChunkReadResult.Finished<Optional<String>>(Optional<String> hash)
        ? hash
        : Optional.empty();
  }

  private static Optional<String> hashBottom(AnvilChunkView chunk) {
    if (chunk.endsAtZero()) {
      return Optional.empty();
    }
    long hash = 0;
    for (int y = chunk.minY(); y < chunk.minY() + BEDROCK_LAYERS; y++) {
      for (int z = 0; z < 16; z++) {
        for (int x = 0; x < 16; x++) {
          boolean bedrock = chunk.block(x, y, z).id().equals("minecraft:bedrock");
          hash = 31 * hash + chunk.biome(x, y, z).hashCode() + (bedrock ? 1 : 0);
        }
      }
    }
    return Optional.of(Long.toHexString(hash));
  }
}
