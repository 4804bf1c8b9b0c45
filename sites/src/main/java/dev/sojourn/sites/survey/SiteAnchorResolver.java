package dev.sojourn.sites.survey;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World;
import dev.sojourn.sites.ledger.SiteCoordinate;
import dev.sojourn.sites.placement.SiteAnchorFinder;
import dev.sojourn.sites.placement.WalkableTerrain;
import dev.sojourn.sites.type.SiteAnchorRule;
import dev.sojourn.sites.type.SiteTypeDefinition;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Finds structures' anchors in a running world. Closing it drops the tickets that it holds. */
public final class SiteAnchorResolver implements ResourceHandle {
  private static final int CACHE_SIZE = 4096;

  private record CacheKey(String host, String siteTypeId, SiteAnchorRule rule) {}

  private final Cache<CacheKey, Optional<SiteCandidate>> cache =
      Caffeine.newBuilder().maximumSize(CACHE_SIZE).executor(Runnable::run).build();
  private final Set<HandleGroup> loading = new HashSet<>();

  /** Completes on the tick thread: empty if the structure has no ground for an anchor. */
  CompletableFuture<Optional<SiteCandidate>> resolve(
      World world, StructureStart structure, SiteTypeDefinition type) {
    CacheKey cacheKey =
        new CacheKey(SiteCandidate.keyOf(world.id(), structure), type.id(), type.anchor());
    Optional<SiteCandidate> known = cache.getIfPresent(cacheKey);
    if (known != null) {
      return CompletableFuture.completedFuture(known);
    }
    HandleGroup tickets = new HandleGroup();
    loading.add(tickets);
    return load(world, SiteAnchorFinder.chunksFor(structure, type.anchor()), tickets)
        .thenApply(loaded -> cache.get(cacheKey, unused -> findAnchor(cacheKey, world, structure)))
        .whenComplete((found, failure) -> {
          loading.remove(tickets);
          tickets.close();
        });
  }

  @Override
  public void close() {
    loading.forEach(HandleGroup::close);
    loading.clear();
  }

  /** A chunk that is absent or damaged stays so, and counts as no ground. */
  private static CompletableFuture<Void> load(
      World world, List<ChunkPos> chunks, HandleGroup tickets) {
    CompletableFuture<Void> all = new CompletableFuture<>();
    Set<ChunkPos> awaited = new HashSet<>(chunks);
    for (ChunkPos chunk : chunks) {
      tickets.add(
          world.addTicket(
              chunk,
              outcome -> {
                awaited.remove(chunk);
                if (awaited.isEmpty()) {
                  all.complete(null);
                }
              }));
    }
    return all;
  }

  private Optional<SiteCandidate> findAnchor(
      CacheKey cacheKey, World world, StructureStart structure) {
    WalkableTerrain terrain = new WalkableTerrain(world::chunk);
    return SiteAnchorFinder.find(structure, cacheKey.rule(), terrain)
        .map(anchor ->
            new SiteCandidate(
                cacheKey.host(),
                cacheKey.siteTypeId(),
                new SiteCoordinate(world.id(), anchor),
                terrain.biome(anchor).orElseThrow()));
  }
}
