package dev.sojourn.store;

import dev.sojourn.common.storage.PlayerLease;
import dev.sojourn.store.LeaseTable.ServerRow;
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
final class SharedWriteLock implements WriteLock {
  private static final Logger LOG = LoggerFactory.getLogger(SharedWriteLock.class);

  private final ServerNameLock nameLock;
  private final RecordTable records;
  private final LeaseTiming timing;
  private final Map<UUID, PlayerLease.Listener> held = new HashMap<>();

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
  private long noTakeoverUntil = renewed;

  /** Counts the transactions that had something to write, and got as far as their commit. */
  private long writes;

  /** Whether it is unknown if the last of those transactions committed. */
  private boolean inDoubt;

  SharedWriteLock(ServerNameLock nameLock, RecordTable records, LeaseTiming timing) {
    this.nameLock = nameLock;
    this.records = records;
    this.timing = timing;
  }

  @Override
  public void write(CommitBatch batch) {
    transact(handle -> {
      LeaseTable leases = nameLock.leases(handle);
      Map<UUID, Boolean> leased = leases.leased();
      dropLeasesExcept(leased.keySet());
      Optional<UUID> payer = batch.findUnleasedPayer(held.keySet());
      if (payer.isPresent()) {
        throw WriteLockLostException.payerTakenOver(payer.get());
      }
      batch.dropUnleasedWrites(held.keySet());
      records.write(handle, batch.writes());
      batch.recipients().stream()
          .filter(player -> !held.containsKey(player))
          .forEach(leases::flagMail);
      leased.forEach((player, hasMail) -> {
        PlayerLease.Listener listener = held.get(player);
        // A lease with no listener is from an attempt whose answer never arrived.
        if (listener == null || batch.releases().contains(player)) {
          leases.release(player);
        } else if (hasMail) {
          leases.clearMail(player);
          listener.received(records.readPlayer(handle, player));
        }
      });
      if (!batch.isEmpty()) {
        leases.markWrite(++writes);
        inDoubt = true;
      }
    });
    onCommitted(batch);
  }

  /**
   * Avoids writing a batch twice. The second write would find the leases that the first released
   * missing, and would treat that as a takeover.
   */
  @Override
  public boolean confirm(CommitBatch batch) {
    boolean committed = inDoubt && fenced(handle -> nameLock.leases(handle).lastWrite()) == writes;
    inDoubt = false;
    if (committed) {
      onCommitted(batch);
    }
    return committed;
  }

  @Override
  public LeaseAttempt lease(UUID player, PlayerLease.Listener listener) {
    if (held.containsKey(player) || lost.contains(player)) {
      return new LeaseAttempt.Held(false);
    }
    Optional<LeaseAttempt> refusal =
        nameLock.fenced(handle -> take(nameLock.leases(handle), player));
    if (refusal.isPresent()) {
      return refusal.get();
    }
    LeaseAttempt leased = new LeaseAttempt.Leased(records.readPlayer(player));
    held.put(player, listener);
    return leased;
  }

  @Override
  public boolean isCurrent() {
    return System.nanoTime() - renewed < timing.trustedFor().toNanos();
  }

  @Override
  public void end() {
    try {
      transact(handle -> nameLock.leases(handle).end());
    } catch (RuntimeException failure) {
      LOG.warn("This server's leases are left to run out: {}", DatabaseConnection.reason(failure));
    }
  }

  private void onCommitted(CommitBatch written) {
    inDoubt = false;
    held.keySet().removeAll(written.releases());
    lost.removeAll(written.releases());
  }

  /** Tries to take the lease. Returns empty on success, and otherwise the refusal. */
  private Optional<LeaseAttempt> take(LeaseTable leases, UUID player) {
    Optional<ServerRow> holder = leases.leaseIfFree(player);
    if (holder.isPresent()
        && (nameLock.is(holder.get().server()) || evict(leases, player, holder.get()))) {
      return Optional.empty();
    }
    Duration age = holder.map(ServerRow::age).orElse(Duration.ZERO);
    return Optional.of(new LeaseAttempt.Held(age.compareTo(timing.suspectAfter()) > 0));
  }

  private boolean evict(LeaseTable leases, UUID player, ServerRow holder) {
    return holder.age().compareTo(timing.leaseDuration()) > 0
        && isCurrent()
        && System.nanoTime() - noTakeoverUntil >= 0
        && leases.takeOver(player, holder.server(), timing.leaseDuration());
  }

  private void transact(Consumer<Handle> work) {
    fenced(handle -> {
      work.accept(handle);
      return true;
    });
    if (!isCurrent()) {
      noTakeoverUntil = System.nanoTime() + timing.leaseDuration().toNanos();
    }
    renewed = nameLock.lastRenewalAttempt();
  }

  private <T> T fenced(Function<Handle, T> work) {
    try {
      return nameLock.fenced(work);
    } catch (WriteLockLostException lockLost) {
      if (lockLost.endsEveryLease()) {
        dropLeasesExcept(Set.of());
      }
      throw lockLost;
    }
  }

  private void dropLeasesExcept(Set<UUID> kept) {
    Map.copyOf(held)
        .forEach((player, listener) -> {
          if (!kept.contains(player)) {
            LOG.warn("Another server has player {}. Nothing more is saved for them here", player);
            held.remove(player);
            lost.add(player);
            listener.lost();
          }
        });
  }
}
