package dev.sojourn.store;

import dev.sojourn.core.storage.Lease;
import dev.sojourn.store.LeaseTable.Pulse;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The write lock of one server among several on a database. Each transaction checks its fencing
 * token and its leases before it writes. An expired lease stays valid until another server takes
 * it, so a database outage costs nobody their lease.
 */
final class SharedTenure implements Tenure {
  private static final Logger LOG = LoggerFactory.getLogger(SharedTenure.class);

  private final ServerName name;
  private final RecordTable records;
  private final Timing timing;
  private final Map<UUID, Lease.Holder> held = new HashMap<>();

  /**
   * Players whose lease was lost. They are not leased again until released, so that changes made
   * under the old lease are never written.
   */
  private final Set<UUID> lost = new HashSet<>();

  /** By {@link System#nanoTime}: no later than the last renewal of the leases. */
  private volatile long renewed = System.nanoTime();

  /**
   * Until this time the server takes no lease over, since its own outage may have hit all servers.
   */
  private long forbearing = renewed;

  /** Counts the transactions that had something to write, and got as far as their commit. */
  private long writes;

  /** Whether it is unknown if the last of those transactions committed. */
  private boolean inDoubt;

  SharedTenure(ServerName name, RecordTable records, Timing timing) {
    this.name = name;
    this.records = records;
    this.timing = timing;
  }

  @Override
  public void write(Group group) {
    transact(handle -> {
      LeaseTable leases = name.leases(handle);
      Map<UUID, Boolean> leased = leases.leased();
      loseAllBut(leased.keySet());
      Optional<UUID> payer = group.payerBeyond(held.keySet());
      if (payer.isPresent()) {
        throw Superseded.forPayer(payer.get());
      }
      group.fence(held.keySet());
      records.write(handle, group.writes());
      group.addressees().stream()
          .filter(player -> !held.containsKey(player))
          .forEach(leases::flagMail);
      leased.forEach((player, hasMail) -> {
        Lease.Holder holder = held.get(player);
        // A lease with no listener is from an attempt whose answer never arrived.
        if (holder == null || group.releases().contains(player)) {
          leases.release(player);
        } else if (hasMail) {
          leases.clearMail(player);
          holder.received(records.readPlayer(handle, player));
        }
      });
      if (!group.isEmpty()) {
        leases.markWrite(++writes);
        inDoubt = true;
      }
    });
    settle(group);
  }

  /**
   * Avoids writing a batch twice. The second write would find the leases that the first released
   * missing, and would treat that as a takeover.
   */
  @Override
  public boolean confirm(Group group) {
    boolean committed = inDoubt && fenced(handle -> name.leases(handle).lastWrite()) == writes;
    inDoubt = false;
    if (committed) {
      settle(group);
    }
    return committed;
  }

  @Override
  public Attempt lease(UUID player, Lease.Holder holder) {
    if (held.containsKey(player) || lost.contains(player)) {
      return new Attempt.Held(false);
    }
    Optional<Attempt> refusal = name.fenced(handle -> take(name.leases(handle), player));
    if (refusal.isPresent()) {
      return refusal.get();
    }
    Attempt leased = new Attempt.Leased(records.readPlayer(player));
    held.put(player, holder);
    return leased;
  }

  @Override
  public boolean isCurrent() {
    return System.nanoTime() - renewed < timing.trust().toNanos();
  }

  @Override
  public void end() {
    try {
      transact(handle -> name.leases(handle).end());
    } catch (RuntimeException failure) {
      LOG.warn("This server's leases are left to run out: {}", Database.reason(failure));
    }
  }

  private void settle(Group written) {
    inDoubt = false;
    held.keySet().removeAll(written.releases());
    lost.removeAll(written.releases());
  }

  /** Tries to take the lease. Returns empty on success, and otherwise the refusal. */
  private Optional<Attempt> take(LeaseTable leases, UUID player) {
    Optional<Pulse> holder = leases.leaseIfFree(player);
    if (holder.isPresent()
        && (name.is(holder.get().server()) || evict(leases, player, holder.get()))) {
      return Optional.empty();
    }
    Duration age = holder.map(Pulse::age).orElse(Duration.ZERO);
    return Optional.of(new Attempt.Held(age.compareTo(timing.silence()) > 0));
  }

  private boolean evict(LeaseTable leases, UUID player, Pulse holder) {
    return holder.age().compareTo(timing.term()) > 0
        && isCurrent()
        && System.nanoTime() - forbearing >= 0
        && leases.takeOver(player, holder.server(), timing.term());
  }

  private void transact(Consumer<Handle> work) {
    fenced(handle -> {
      work.accept(handle);
      return true;
    });
    if (!isCurrent()) {
      forbearing = System.nanoTime() + timing.term().toNanos();
    }
    renewed = name.lastAsked();
  }

  private <T> T fenced(Function<Handle, T> work) {
    try {
      return name.fenced(work);
    } catch (Superseded superseded) {
      if (superseded.endsEveryLease()) {
        loseAllBut(Set.of());
      }
      throw superseded;
    }
  }

  private void loseAllBut(Set<UUID> kept) {
    Map.copyOf(held)
        .forEach((player, holder) -> {
          if (!kept.contains(player)) {
            LOG.warn("Another server has player {}. Nothing more is saved for them here", player);
            held.remove(player);
            lost.add(player);
            holder.lost();
          }
        });
  }
}
