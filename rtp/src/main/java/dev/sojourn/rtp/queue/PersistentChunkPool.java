package dev.sojourn.rtp.queue;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.WorldBorderArea;
import dev.sojourn.rtp.config.RegionAreaConfig;
import dev.sojourn.rtp.selection.BadChunkTile;
import dev.sojourn.rtp.selection.TiledChunkSet;
import dev.sojourn.rtp.selection.WeightedChunkPool;
import dev.sojourn.rtp.shape.PlacedDistribution;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;

/**
 * A region's chunk pool, built for one world border, with the store that persists its bad chunks.
 *
 * @param outsideBorder whether the region has land, but all of it is outside the border
 * @param storedTiles the names of the tiles that are stored
 */
record PersistentChunkPool(
    RegionLandSurvey survey,
    WorldBorderArea border,
    boolean outsideBorder,
    WeightedChunkPool pool,
    RegionRecordStore<BadChunkTile> recordStore,
    Set<String> storedTiles) {
  private static final RecordKind<BadChunkTile> BAD_LAND =
      RecordKind.binary("rtp_bad_land", BadChunkTile::toBytes, BadChunkTile::fromBytes, List.of());

  /** Builds the pool and loads its stored bad chunks. Call it off the tick threads. */
  static CompletableFuture<PersistentChunkPool> build(
      ResolvedRegionConfig regionConfig,
      RegionLandSurvey survey,
      WorldBorderArea border,
      RecordRepository recordRepository) {
    TiledChunkSet land = survey.within(border);
    WeightedChunkPool pool =
        new WeightedChunkPool(
            land,
            regionConfig
                .area()
                .map(RegionAreaConfig::placedDistribution)
                .orElse(PlacedDistribution.FLAT));
    RegionRecordStore<BadChunkTile> recordStore =
        new RegionRecordStore<>(
            recordRepository, BAD_LAND, regionConfig.region(), survey.fingerprint());
    boolean outsideBorder = land.isEmpty() && !survey.land().isEmpty();
    return recordStore
        .load()
        .thenApply(known -> {
          known.values().forEach(pool::restoreBadChunks);
          return new PersistentChunkPool(
              survey, border, outsideBorder, pool, recordStore, new TreeSet<>(known.keySet()));
        });
  }

  /** Stores up to {@code limit} of the tiles that have new bad chunks, and returns them. */
  List<BadChunkTile> save(int limit) {
    List<BadChunkTile> changed = pool.takeChanged(limit);
    if (!changed.isEmpty()) {
      Commit commit = recordStore.begin();
      for (BadChunkTile tile : changed) {
        String name = Long.toString(tile.tile());
        storedTiles.add(name);
        recordStore.put(commit, name, tile);
      }
      commit.submit();
    }
    return changed;
  }

  /** Deletes what is stored. The pool keeps its bad chunks, so it must not be saved again. */
  void deleteStored(Commit commit) {
    recordStore.drop(commit, storedTiles);
    storedTiles.clear();
  }

  /** Copies the bad chunks that the previous pool found while this one was being built. */
  void mergeFrom(PersistentChunkPool earlier) {
    earlier.save(Integer.MAX_VALUE).forEach(pool::restoreBadChunks);
    storedTiles.addAll(earlier.storedTiles);
  }
}
