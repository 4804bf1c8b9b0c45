package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.ChunkPos;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Searches outwards from a position for one finished chunk, and can explain why it found none. */
final class FinishedChunkSearch {
  /**
   * Gives up on a huge world that is all too old after a few seconds' work. The game finishes the
   * chunks around spawn first, so a usable world has one long before this limit.
   */
  private static final int MAX_CHUNKS = 50_000;

  private final RegionFolder folder;
  private final ChunkPos centre;
  private @Nullable ChunkPos nearest;
  private @Nullable String firstDamage;
  private int unfinished;
  private int tooOld;
  private int damaged;

  FinishedChunkSearch(RegionFolder folder, ChunkPos centre) {
    this.folder = folder;
    this.centre = centre;
    List<RegionPos> regions =
        folder.regions().stream().sorted(Comparator.comparingDouble(this::distance)).toList();
    try (AnvilChunkReader reader = folder.newReader(InflaterKind.fastest())) {
      for (RegionPos region : regions) {
        reader.visit(region, AnvilChunkView::pos, this::count);
        if (nearest != null || unfinished + tooOld + damaged >= MAX_CHUNKS) {
          break;
        }
      }
    }
  }

  /** The finished chunk nearest to the centre, in the nearest file that has one. */
  Optional<ChunkPos> found() {
    return Optional.ofNullable(nearest);
  }

  private boolean isTooOld() {
    // If no region is listed, the folder has only region files from before 1.2.
    return tooOld > 0 || folder.regions().isEmpty();
  }

  /** Why nothing was found, and what to do about it. */
  String explanation() {
    if (isTooOld()) {
      return "The world in %s is too old: its chunks were saved before Minecraft 1.18. %s"
          .formatted(folder.path(), ChunkReadResult.TooOld.ADVICE);
    }
    String damage = damaged == 0 ? "" : ", %d damaged; %s".formatted(damaged, firstDamage);
    return ("The world in %s has no finished chunks (%d unfinished%s). Play in it or pregenerate"
            + " it, and let the game save.")
        .formatted(folder.path(), unfinished, damage);
  }

  private void count(ChunkPos chunk, ChunkReadResult<ChunkPos> outcome) {
    switch (outcome) {
      case ChunkReadResult.Finished<ChunkPos> finished -> {
        if (nearest == null || distance(chunk) < distance(nearest)) {
          nearest = finished.value();
        }
      }
      case ChunkReadResult.Damaged<ChunkPos>(String reason) -> {
        if (damaged++ == 0) {
          firstDamage = "chunk " + chunk + ": " + reason;
        }
      }
      case ChunkReadResult.Unfinished<ChunkPos>() -> unfinished++;
      case ChunkReadResult.TooOld<ChunkPos> old -> tooOld++;
      case ChunkReadResult.Absent<ChunkPos>() -> {}
    }
  }

  private double distance(ChunkPos chunk) {
    return Math.hypot(chunk.x() - centre.x(), chunk.z() - centre.z());
  }

  private double distance(RegionPos region) {
    ChunkPos first = region.chunk(0);
    return distance(
        new ChunkPos(
            Math.clamp(centre.x(), first.x(), first.x() + 31),
            Math.clamp(centre.z(), first.z(), first.z() + 31)));
  }
}
