package dev.sojourn.core.site.survey;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.site.ledger.SiteLedgerSavedData;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.StructureStart;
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
public final class Hosts {
  /** Blocks from a marker, or from the outline of a structure, within which it can be surveyed. */
  public static final int SURVEY_RANGE = 32;

  /**
   * In blocks. Most searches end within the first range, which saves reading the larger from disk.
   */
  private static final List<Integer> COMPASS_RANGES = List.of(256, 768);

  /** A village can start this far from its last house. */
  private static final int SURVEY_CHUNKS = 10;

  private record Candidate(double distance, Supplier<CompletableFuture<Optional<Host>>> host) {}

  private final Worlds worlds;
  private final Executor tick;
  private final Supplier<SiteTypes> types;
  private final SiteLedgerSavedData ledger;
  private final AuthorMarkers markers;
  private final AnchorResolver anchors;

  public Hosts(
      Worlds worlds,
      Executor tick,
      Supplier<SiteTypes> types,
      SiteLedgerSavedData ledger,
      AuthorMarkers markers,
      AnchorResolver anchors) {
    this.worlds = worlds;
    this.tick = tick;
    this.types = types;
    this.ledger = ledger;
    this.markers = markers;
    this.anchors = anchors;
  }

  /** What a survey from here finds: a marker, or else the nearest structure. */
  CompletableFuture<Optional<Host>> at(Location place) {
    List<Host> marked = markers.near(place, SURVEY_RANGE);
    if (!marked.isEmpty()) {
      return CompletableFuture.completedFuture(Optional.of(marked.getFirst()));
    }
    return structures(place, SURVEY_CHUNKS, structure -> isBeside(structure.bounds(), place))
        .thenCompose(found -> first(found, this::isInsideBorder));
  }

  /** The nearest marker or structure that is wanted. */
  CompletableFuture<Optional<Host>> nearest(Location place, Predicate<Host> wanted) {
    return firstFound(
        COMPASS_RANGES.iterator(),
        range -> nearest(place, range, wanted.and(this::isInsideBorder)));
  }

  private boolean isInsideBorder(Host host) {
    BlockPos anchor = host.coordinate().anchor();
    return worlds
        .find(host.coordinate().dimension())
        .orElseThrow()
        .border()
        .contains(anchor.x(), anchor.z());
  }

  boolean isMarker(Host host) {
    return markers.isAt(host.coordinate());
  }

  private CompletableFuture<Optional<Host>> nearest(
      Location place, int range, Predicate<Host> wanted) {
    return structures(place, range / 16 + 1, structure -> distance(structure, place) <= range)
        .thenCompose(found -> {
          List<Candidate> all = new ArrayList<>(found);
          for (Host marker : markers.near(place, range)) {
            all.add(known(marker, place));
          }
          return first(all, wanted);
        });
  }

  private CompletableFuture<List<Candidate>> structures(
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

  private Optional<Candidate> candidate(World world, StructureStart structure, Location place) {
    return ledger
        .onHost(Host.keyOf(world.id(), structure))
        .map(record -> known(Host.of(record), place))
        .or(() ->
            types
                .get()
                .hostedBy(structure.id())
                .map(type ->
                    new Candidate(
                        distance(structure, place),
                        () -> anchors.resolve(world, structure, type))));
  }

  private static Candidate known(Host host, Location place) {
    return new Candidate(
        host.coordinate().distanceOverGround(place),
        () -> CompletableFuture.completedFuture(Optional.of(host)));
  }

  private static CompletableFuture<Optional<Host>> first(
      List<Candidate> candidates, Predicate<Host> wanted) {
    return firstFound(
        candidates.stream().sorted(Comparator.comparingDouble(Candidate::distance)).iterator(),
        candidate -> candidate.host().get().thenApply(host -> host.filter(wanted)));
  }

  /** Tries one at a time, and stops at the first that gives a result. */
  private static <T> CompletableFuture<Optional<Host>> firstFound(
      Iterator<T> tries, Function<T, CompletableFuture<Optional<Host>>> attempt) {
    while (tries.hasNext()) {
      CompletableFuture<Optional<Host>> tried = attempt.apply(tries.next());
      // Misses that are known at once stay in the loop, so that many cannot overflow the stack.
      if (tried.state() != Future.State.SUCCESS || tried.resultNow().isPresent()) {
        return tried.thenCompose(host ->
            host.isPresent()
                ? CompletableFuture.completedFuture(host)
                : firstFound(tries, attempt));
      }
    }
    return CompletableFuture.completedFuture(Optional.empty());
  }

  private static double distance(StructureStart structure, Location place) {
    BlockPos heart = structure.pieces().getFirst().centre();
    return Math.hypot(heart.x() - place.x(), heart.z() - place.z());
  }

  private static boolean isBeside(Box outline, Location place) {
    BlockPos at = place.block();
    return outline.grown(SURVEY_RANGE).contains(new BlockPos(at.x(), outline.minY(), at.z()));
  }
}
