package dev.sojourn.server.scan;

import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.UnsafeCause;
import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.block.ChunkPos;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Counts a scan's chunks by outcome, by cause and by biome. */
public final class WorldScanSummary implements WorldScanListener {
  /** Many times what any modded game has. The rest, from a damaged world, are counted as one. */
  private static final int MAX_BIOMES = 2048;

  private static final int MAX_BIOME_LENGTH = 128;

  private static final class Counts {
    private long finished;
    private long safe;

    void add(SafetyResult safety) {
      finished++;
      safe += safety instanceof SafetyResult.Safe ? 1 : 0;
    }
  }

  /** Chunks that could not be judged: all are counted, and the first are named. */
  private static final class UnreadableChunks {
    private static final int MAX_NAMED = 100;

    private final List<String> named = new ArrayList<>();
    private long count;

    void add(ChunkPos chunk, String reason) {
      if (count++ < MAX_NAMED) {
        named.add(
            "chunk " + chunk + " in " + RegionPos.containing(chunk).fileName() + ": " + reason);
      }
    }

    void print(PrintWriter out, String heading) {
      if (count > 0) {
        out.format("%n%s%n", heading);
      }
      named.forEach(line -> out.println("  " + line));
      if (count > MAX_NAMED) {
        out.println("  and " + (count - MAX_NAMED) + " more");
      }
    }
  }

  private final Counts all = new Counts();
  private final Map<String, Counts> biomes = new HashMap<>();
  private final Map<UnsafeCause, Long> causes = new EnumMap<>(UnsafeCause.class);
  private final UnreadableChunks damaged = new UnreadableChunks();
  private final UnreadableChunks tooOld = new UnreadableChunks();
  private long unfinished;

  @Override
  public void accept(ChunkPos chunk, ChunkReadResult<ChunkScanResult> outcome) {
    switch (outcome) {
      case ChunkReadResult.Finished<ChunkScanResult>(ChunkScanResult result) -> count(result);
      case ChunkReadResult.Unfinished<ChunkScanResult> _ -> unfinished++;
      case ChunkReadResult.Damaged<ChunkScanResult>(String reason) -> damaged.add(chunk, reason);
      case ChunkReadResult.TooOld<ChunkScanResult>(int version) ->
          tooOld.add(chunk, "data version " + version);
      case ChunkReadResult.Absent<ChunkScanResult> _ -> {}
    }
  }

  public long finished() {
    return all.finished;
  }

  /** How many chunks have a safe spot. */
  public long safe() {
    return all.safe;
  }

  public long unfinished() {
    return unfinished;
  }

  /** How many chunks are damaged or too old. */
  public long unreadable() {
    return tooOld.count + damaged.count;
  }

  /** How many chunks each cause left with no spot, in words, the commonest first. */
  public List<Map.Entry<String, Long>> causes() {
    return causes.entrySet().stream()
        .sorted(Map.Entry.<UnsafeCause, Long>comparingByValue().reversed())
        .map(cause -> Map.entry(inWords(cause.getKey()), cause.getValue()))
        .toList();
  }

  /** The border is a scan's only filter. */
  private static String inWords(UnsafeCause cause) {
    return cause == UnsafeCause.FILTERED
        ? "outside the border"
        : cause.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  public void print(PrintWriter out) {
    out.println("Chunks");
    row(out, "stored", all.finished + unfinished + unreadable(), "");
    row(out, "finished", all.finished, "");
    row(out, "  safe", all.safe, share(all.safe, all.finished));
    row(out, "  unsafe", all.finished - all.safe, share(all.finished - all.safe, all.finished));
    row(out, "unfinished", unfinished, "");
    row(out, "too old", tooOld.count, "");
    row(out, "damaged", damaged.count, "");
    if (!causes.isEmpty()) {
      out.format("%nUnsafe, by cause%n");
      causes()
          .forEach(it -> row(out, it.getKey(), it.getValue(), share(it.getValue(), finished())));
    }
    out.format("%nFinished, by biome%n");
    biomes.entrySet().stream()
        .sorted(
            Comparator.<Map.Entry<String, Counts>>comparingLong(it -> -it.getValue().finished)
                .thenComparing(Map.Entry::getKey))
        .forEach(biome -> {
          Counts counts = biome.getValue();
          row(out, biome.getKey(), counts.finished, share(counts.safe, counts.finished) + " safe");
        });
    damaged.print(out, "Damaged, so their land is unknown");
    tooOld.print(out, "Too old: saved before Minecraft 1.18. " + ChunkReadResult.TooOld.ADVICE);
  }

  private void count(ChunkScanResult result) {
    String biome = result.biome();
    boolean fits =
        biomes.containsKey(biome)
            || (biomes.size() < MAX_BIOMES && biome.length() <= MAX_BIOME_LENGTH);
    biomes.computeIfAbsent(fits ? biome : "others", _ -> new Counts()).add(result.safety());
    all.add(result.safety());
    if (result.safety() instanceof SafetyResult.Rejected(UnsafeCause cause)) {
      causes.merge(cause, 1L, Long::sum);
    }
  }

  private static void row(PrintWriter out, String name, long count, String remark) {
    String printable = name.replaceAll("\\p{Cc}", "?");
    out.println(String.format(Locale.ROOT, "  %-36s%,11d%s", printable, count, remark));
  }

  private static String share(long part, long whole) {
    return String.format(Locale.ROOT, "%8.1f%%", 100.0 * part / Math.max(1, whole));
  }
}
