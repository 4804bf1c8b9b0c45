package dev.sojourn.rtp.queue;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.rtp.spot.LandingSpot;
import dev.sojourn.rtp.spot.SpotCheckResult;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Serves requests for a specific biome, in order for each biome. Spots come from the chunks that
 * were sampled for the biome. While there are none, random chunks are explored to find some. Any
 * thread may make a request.
 */
final class BiomeRequestQueues {
  private static final class BiomeQueue {
    final HotSpotQueue queue = new HotSpotQueue(0, neverStored -> {});
    int fetching;
  }

  private final int arrivalRadius;
  private final RegionChunkPicker picker;
  private final ChunkExplorer explorer;
  private final ChunkLoadPool fetchers;
  private final Map<String, BiomeQueue> queuesByBiome = new ConcurrentHashMap<>();

  BiomeRequestQueues(
      int arrivalRadius, RegionChunkPicker picker, ChunkExplorer explorer, ChunkLoadPool fetchers) {
    this.arrivalRadius = arrivalRadius;
    this.picker = picker;
    this.explorer = explorer;
    this.fetchers = fetchers;
  }

  SpotRequestResult request(String biome, SpotWaiter waiter, boolean keepTurn) {
    return queuesByBiome
        .computeIfAbsent(biome, unused -> new BiomeQueue())
        .queue
        .request(waiter, keepTurn);
  }

  void onTick() {
    boolean needsExploring = false;
    for (Map.Entry<String, BiomeQueue> entry : queuesByBiome.entrySet()) {
      entry.getValue().queue.setShortage(picker.shortage());
      needsExploring |= picker.isOpen() && !fetchFor(entry.getKey(), entry.getValue());
    }
    if (needsExploring) {
      explorer.exploreRandomChunks();
    }
  }

  int waiting() {
    return queuesByBiome.values().stream().mapToInt(biomeQueue -> biomeQueue.queue.waiting()).sum();
  }

  /** Returns false if a player is waiting and the biome has no sampled chunk left. */
  private boolean fetchFor(String biome, BiomeQueue biomeQueue) {
    while (biomeQueue.fetching < biomeQueue.queue.waiting() && fetchers.hasFreeSlot()) {
      Optional<ChunkPos> sampled = picker.samples().take(biome);
      if (sampled.isEmpty()) {
        return false;
      }
      sampled.filter(picker::contains).ifPresent(chunk -> fetch(chunk, biome, biomeQueue));
    }
    return true;
  }

  /** A failed search does not mark the chunk as bad: it may have safe spots in another biome. */
  private void fetch(ChunkPos chunk, String biome, BiomeQueue biomeQueue) {
    biomeQueue.fetching++;
    fetchers.searchIn(
        biome,
        chunk,
        arrivalRadius,
        (result, held) -> {
          biomeQueue.fetching--;
          boolean served =
              result instanceof SpotCheckResult.Accepted(LandingSpot spot)
                  && biomeQueue.queue.add(
                      new SpotReservation(new ColdSpotQueue.Entry(biome, spot), held));
          if (!served) {
            held.close();
          }
        });
  }
}
