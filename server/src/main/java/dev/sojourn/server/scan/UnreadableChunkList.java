package dev.sojourn.server.scan;

import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.block.ChunkPos;
import java.util.ArrayList;
import java.util.List;

/** Chunks that could not be judged: all are counted, and the first are named. */
final class UnreadableChunkList {
  private static final int MAX_NAMED = 100;

  private final List<String> named = new ArrayList<>();
  private long count;

  void add(ChunkPos chunk, String reason) {
    if (count++ < MAX_NAMED) {
      named.add("chunk " + chunk + " in " + RegionPos.containing(chunk).fileName() + ": " + reason);
    }
  }

  long count() {
    return count;
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>(named);
    if (count > MAX_NAMED) {
      lines.add("and " + (count - MAX_NAMED) + " more");
    }
    return lines;
  }
}
