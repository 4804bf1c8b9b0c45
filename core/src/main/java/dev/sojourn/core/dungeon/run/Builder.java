package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.layout.Arrival;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.layout.ContentHash;
import dev.sojourn.core.dungeon.layout.Draft;
import dev.sojourn.core.dungeon.session.Booking;
import dev.sojourn.core.dungeon.session.Plot;
import dev.sojourn.core.dungeon.session.Slot;
import dev.sojourn.core.dungeon.session.Slots;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.stage.Scenery;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Leases a slot, plans a layout off the tick thread, and places it. A failure releases everything.
 */
public final class Builder {
  private static final Logger LOG = LoggerFactory.getLogger(Builder.class);

  private final Slots slots;
  private final Architect architect;
  private final Scenery scenery;
  private final Scheduler scheduler;
  private final RandomGenerator random;

  public Builder(
      Slots slots,
      Architect architect,
      Scenery scenery,
      Scheduler scheduler,
      RandomGenerator random) {
    this.slots = slots;
    this.architect = architect;
    this.scenery = scenery;
    this.scheduler = scheduler;
    this.random = random;
  }

  /** How an attempt to build ended. */
  public sealed interface Outcome {
    /** The caller has to close it. */
    record Built(Building building) implements Outcome {}

    /** Another run still occupies the slot. */
    record Occupied() implements Outcome {}

    /** The layout was no longer wanted, or could not be built; in that case the log says why. */
    record Failed() implements Outcome {}
  }

  /**
   * Builds the layout of a new run. Completes on the tick thread, and never exceptionally.
   *
   * @param wanted checked off the tick thread just before planning, so that players who gave up do
   *     not delay those who still wait
   */
  public CompletableFuture<Outcome> build(
      Definition dungeon, Booking booking, BooleanSupplier wanted) {
    return slots
        .lease(booking, dungeon.layout().grid(), random.nextLong())
        .map(lease -> raise(dungeon, lease, Optional.empty(), wanted))
        .orElseGet(() -> CompletableFuture.completedFuture(new Outcome.Occupied()));
  }

  /** Builds a stored run's layout again, and fails unless it comes out as it was. */
  public CompletableFuture<Outcome> rebuild(Definition dungeon, Plot stored) {
    return slots
        .lease(stored.slot(), stored.seed())
        .map(lease -> raise(dungeon, lease, Optional.of(stored), () -> true))
        .orElseGet(() -> CompletableFuture.completedFuture(new Outcome.Occupied()));
  }

  private CompletableFuture<Outcome> raise(
      Definition dungeon, Slots.Lease lease, Optional<Plot> stored, BooleanSupplier wanted) {
    long seed = lease.seed();
    return CompletableFuture.<Supplier<Outcome>>supplyAsync(
            () -> wanted.getAsBoolean() ? plan(dungeon, lease, stored) : () -> drop(lease),
            scheduler.offThread())
        .thenApplyAsync(Supplier::get, scheduler.global())
        .exceptionallyAsync(
            fault -> {
              LOG.error("Building {} with seed {} failed", dungeon.id(), seed, fault);
              lease.close();
              return new Outcome.Failed();
            },
            scheduler.global());
  }

  /**
   * Does the work that grows with the layout's size, off the tick thread. Returns the step that
   * must run on the tick thread.
   */
  private Supplier<Outcome> plan(Definition dungeon, Slots.Lease lease, Optional<Plot> stored) {
    long seed = lease.seed();
    return switch (architect.draft(dungeon, seed, lease.slot().origin())) {
      case Draft.Refused(String reason) ->
          () -> {
            if (stored.isEmpty()) {
              // Otherwise one bad seed would block a shared entrance forever.
              lease.reseed(random.nextLong());
            }
            return fail(dungeon, lease, seed, reason);
          };
      case Draft.Drawn(Blueprint blueprint) -> {
        Plot plot = plotOf(blueprint, lease.slot(), seed);
        yield stored.orElse(plot).isMatchedBy(plot)
            ? () -> new Outcome.Built(new Building(dungeon, blueprint, plot, lease, scenery))
            : () -> fail(dungeon, lease, seed, "its rooms have changed since the run began");
      }
    };
  }

  private static Plot plotOf(Blueprint blueprint, Slot slot, long seed) {
    Arrival arrival = blueprint.arrival();
    return new Plot(
        slot,
        seed,
        blueprint.fingerprint(),
        Optional.of(ContentHash.of(blueprint)),
        arrival.feet(),
        arrival.yaw());
  }

  private static Outcome fail(Definition dungeon, Handle lease, long seed, String reason) {
    LOG.warn("{} cannot be built with seed {}: {}", dungeon.id(), seed, reason);
    return drop(lease);
  }

  private static Outcome drop(Handle lease) {
    lease.close();
    return new Outcome.Failed();
  }
}
