package dev.sojourn.store;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Lease;
import java.util.Map;
import java.util.UUID;

/**
 * A server's right to write to its database: exclusive on SQLite, and under leases on a shared
 * database. Call it on the writer's thread, unless a method says otherwise.
 */
sealed interface Tenure permits Tenure.Sole, SharedTenure {
  /** Applies a batch in one transaction, without the writes that this server has no lease for. */
  void write(Group group);

  /**
   * Whether the batch whose {@link #write} has just failed did commit, and only the answer was
   * lost. If not, it must be written again.
   */
  boolean confirm(Group group);

  /** One try at leasing a player. */
  Attempt lease(UUID player, Lease.Holder holder);

  /** Whether the leases were renewed recently enough to rely on. Any thread. */
  boolean isCurrent();

  /** Releases all leases and the server's name. Call it after the last write. */
  void end();

  /** How a try at a lease ended. */
  sealed interface Attempt {
    record Leased(Map<Key, Blob> records) implements Attempt {}

    /** Another server has the player. If that one is {@code silent}, its lease may soon run out. */
    record Held(boolean silent) implements Attempt {}
  }

  /** Only this process uses the database, so every lease succeeds. */
  record Sole(RecordTable records) implements Tenure {
    @Override
    public void write(Group group) {
      records.write(group.writes());
    }

    /** Always false: there is no lease to lose, so writing the batch again does no harm. */
    @Override
    public boolean confirm(Group group) {
      return false;
    }

    @Override
    public Attempt lease(UUID player, Lease.Holder holder) {
      return new Attempt.Leased(records.readPlayer(player));
    }

    @Override
    public boolean isCurrent() {
      return true;
    }

    @Override
    public void end() {}
  }
}
