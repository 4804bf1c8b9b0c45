package dev.sojourn.sites.survey;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.World;
import dev.sojourn.platform.Worlds;
import dev.sojourn.sites.ledger.SiteLedgerSavedData;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Looks for markers and host structures around a place, and writes nothing. Each search completes
 * on the tick thread.
 */
public final class SiteCandidateFinder {
  /** Blocks from a marker, or from the outline of a structure, within which it can be surveyed. */
  public static final int SURVEY_RANGE = 32;

  /**
   * In blocks. Most searches end within the first range, which saves reading the larger from disk.
   */
  private static final List<Integer> COMPASS_RANGES = List.of(256, 768);

  /** A village can start this far from its last house. */
  private static final int SURVEY_CHUNKS = 10;

  private record PendingCandidate(
      double distance, Supplier<CompletableFuture<Optional<SiteCandidate>>> site) {}

  private final Worlds worlds;
  private final Executor tick;
  private final Supplier<SiteTypeRegistry> types;
  private final SiteLedgerSavedData ledger;
  private final SiteMarkerRepository markers;
  private final SiteAnchorResolver anchors;

  public SiteCandidateFinder(
      Worlds worlds,
      Executor tick,
      Supplier<SiteTypeRegistry> types,
      SiteLedgerSavedData ledger,
      SiteMarkerRepository markers,
      SiteAnchorResolver anchors) {
    this.worlds = worlds;
    this.tick = tick;
    this.types = types;
    this.ledger = ledger;
    this.markers = markers;
    this.anchors = anchors;
  }

  /** What a survey from here finds: a marker, or else the nearest structure. */
  CompletableFuture<Optional<SiteCandidate>> at(Location place) {
    List<SiteCandidate> marked = markers.near(place, SURVEY_RANGE);
    if (!marked.isEmpty()) {
      return CompletableFuture.completedFuture(Optional.of(marked.getFirst()));
    }
    return structures(place, SURVEY_CHUNKS, structure -> isBeside(structure.bounds(), place))
        .thenCompose(found -> first(found, this::isInsideBorder));
  }

  /** The nearest marker or structure that is wanted. */
  CompletableFuture<Optional<SiteCandidate>> nearest(
      Location place, Predicate<SiteCandidate> wanted) {
    return firstFound(
        COMPASS_RANGES.iterator(),
        range -> nearest(place, range, wanted.and(this::isInsideBorder)));
  }

  private boolean isInsideBorder(SiteCandidate site) {
    BlockPos anchor = site.coordinate().anchor();
    return worlds
        .find(site.coordinate().dimension())
        .orElseThrow()
        .border()
        .contains(anchor.x(), anchor.z());
  }

  boolean isMarker(SiteCandidate site) {
    return markers.isAt(site.coordinate());
  }

  private CompletableFuture<Optional<SiteCandidate>> nearest(
      Location place, int range, Predicate<SiteCandidate> wanted) {
    return structures(place, range / 16 + 1, structure -> distance(structure, place) <= range)
        .thenCompose(found -> {
          List<PendingCandidate> all = new ArrayList<>(found);
          for (SiteCandidate marker : markers.near(place, range)) {
            all.add(known(marker, place));
          }
          return first(all, wanted);
        });
  }

  private CompletableFuture<List<PendingCandidate>> structures(
      Location place, int chunks, Predicate<StructureStart> near) {
    World world = worlds.find(place.world()).orElseThrow();
    return world
        .structuresNear(place.chunk(), chunks)
        .thenApplyAsync(
            found ->
                found.stream()
                    .filter(near)
                    .flatMap(structure -> candidate(world, structure, place).stream())
                    .toList(),
            tick);
  }

  private Optional<PendingCandidate> candidate(
      World world, StructureStart structure, Location place) {
    return ledger
        .onHost(SiteCandidate.keyOf(world.id(), structure))
        .map(record -> known(SiteCandidate.of(record), place))
        .or(() ->
            types
                .get()
                .hostedBy(structure.id())
                .map(type ->
                    new PendingCandidate(
                        distance(structure, place),
                        () -> anchors.resolve(world, structure, type))));
  }

  private static PendingCandidate known(SiteCandidate site, Location place) {
    return new PendingCandidate(
        site.coordinate().distanceOverGround(place),
        () -> CompletableFuture.completedFuture(Optional.of(site)));
  }

  private static CompletableFuture<Optional<SiteCandidate>> first(
      List<PendingCandidate> candidates, Predicate<SiteCandidate> wanted) {
    return firstFound(
        candidates.stream()
            .sorted(Comparator.comparingDouble(PendingCandidate::distance))
            .iterator(),
        candidate -> candidate.site().get().thenApply(site -> site.filter(wanted)));
  }

  /** Tries one at a time, and stops at the first that gives a result. */
  private static <T> CompletableFuture<Optional<SiteCandidate>> firstFound(
      Iterator<T> tries, Function<T, CompletableFuture<Optional<SiteCandidate>>> attempt) {
    while (tries.hasNext()) {
      CompletableFuture<Optional<SiteCandidate>> tried = attempt.apply(tries.next());
      // Misses that are known at once stay in the loop, so that many cannot overflow the stack.
      if (tried.state() != Future.State.SUCCESS || tried.resultNow().isPresent()) {
        return tried.thenCompose(site ->
            site.isPresent()
                ? CompletableFuture.completedFuture(site)
                : firstFound(tries, attempt));
      }
    }
    return CompletableFuture.completedFuture(Optional.empty());
  }

  private static double distance(StructureStart structure, Location place) {
    BlockPos centre = structure.pieces().getFirst().centre();
    return Math.hypot(centre.x() - place.x(), centre.z() - place.z());
  }

  private static boolean isBeside(BlockBox outline, Location place) {
    BlockPos at = place.block();
    return outline.grown(SURVEY_RANGE).contains(new BlockPos(at.x(), outline.minY(), at.z()));
  }
}
