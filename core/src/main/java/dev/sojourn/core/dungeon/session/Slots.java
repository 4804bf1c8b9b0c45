package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.dungeon.definition.Grid;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Hands out slots, so that no two layouts ever overlap, whatever their grids. */
public final class Slots {
  private final Journal journal;
  private final List<Allocation> kept;
  private final Set<Lease> leases = new HashSet<>();

  Slots(Journal journal, Collection<Allocation> kept) {
    this.journal = journal;
    this.kept = new ArrayList<>(kept);
  }

  /** A slot that is in use until this is closed, and the seed of the layout to place in it. */
  public final class Lease implements Handle {
    private final Slot slot;
    private final long seed;

    private Lease(Slot slot, long seed) {
      this.slot = slot;
      this.seed = seed;
    }

    public long seed() {
      return seed;
    }

    public Slot slot() {
      return slot;
    }

    /** If a shared entrance keeps this slot, gives it another seed for its next runs. */
    public void reseed(long fresh) {
      kept.replaceAll(old -> {
        if (!old.slot().equals(slot)) {
          return old;
        }
        Allocation next = new Allocation(old.dungeon(), old.entrance(), slot, fresh);
        journal.begin().put(Allocation.KIND, next.id(), next).submit();
        return next;
      });
    }

    @Override
    public void close() {
      leases.remove(this);
    }
  }

  /**
   * Leases the slot for a new run. Empty while the entrance's previous run still occupies it.
   *
   * @param seed a fresh one; a shared entrance keeps its first
   */
  public Optional<Lease> lease(Booking booking, Grid grid, long seed) {
    return switch (booking.admission()) {
      case PARTY -> lease(firstFree(grid), seed);
      case SHARED -> {
        Allocation allocation = keptFor(booking, grid, seed);
        yield lease(allocation.slot(), allocation.seed());
      }
    };
  }

  /** Leases exactly this slot. Empty if it overlaps one that is in use. */
  public Optional<Lease> lease(Slot slot, long seed) {
    if (leases.stream().anyMatch(lease -> lease.slot.overlaps(slot))) {
      return Optional.empty();
    }
    Lease lease = new Lease(slot, seed);
    leases.add(lease);
    return Optional.of(lease);
  }

  /**
   * An entrance gets a new slot only if its dungeon's grid has changed, since the layout may not
   * fit.
   */
  private Allocation keptFor(Booking booking, Grid grid, long seed) {
    Optional<Allocation> old =
        kept.stream().filter(a -> a.serves(booking.dungeon(), booking.entrance())).findAny();
    if (old.isPresent() && old.get().slot().equals(Slot.of(old.get().slot().number(), grid))) {
      return old.get();
    }
    Commit commit = journal.begin();
    if (old.isPresent()) {
      kept.remove(old.get());
      commit.delete(Allocation.KIND, old.get().id());
    }
    Allocation fresh = new Allocation(booking.dungeon(), booking.entrance(), firstFree(grid), seed);
    kept.add(fresh);
    commit.put(Allocation.KIND, fresh.id(), fresh).submit();
    return fresh;
  }

  private Slot firstFree(Grid grid) {
    List<Slot> taken =
        Stream.concat(kept.stream().map(Allocation::slot), leases.stream().map(Lease::slot))
            .toList();
    Set<Integer> numbers = taken.stream().map(Slot::number).collect(Collectors.toSet());
    return IntStream.iterate(0, number -> number + 1)
        .filter(number -> !numbers.contains(number))
        .mapToObj(number -> Slot.of(number, grid))
        .filter(slot -> taken.stream().noneMatch(slot::overlaps))
        .findFirst()
        .orElseThrow();
  }
}
