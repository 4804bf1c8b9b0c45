package dev.sojourn.store;

import dev.sojourn.common.storage.PlayerLease;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import java.util.Map;
import java.util.UUID;

/**
 * A server's right to write to its database: exclusive on SQLite, and under leases on a shared
 * database. Call it on the writer's thread, unless a method says otherwise.
 */
sealed interface WriteLock permits WriteLock.Exclusive, SharedWriteLock {
  /** Applies a batch in one transaction, without the writes that this server has no lease for. */
  void write(CommitBatch batch);

  /**
   * Whether the batch whose {@link #write} has just failed did commit, and only the answer was
   * lost. If not, it must be written again.
   */
  boolean confirm(CommitBatch batch);

  /** One try at leasing a player. */
  LeaseAttempt lease(UUID player, PlayerLease.Listener listener);

  /** Whether the leases were renewed recently enough to rely on. Any thread. */
  boolean isCurrent();

  /** Releases all leases and the server's name. Call it after the last write. */
  void end();

  /** How a try at a lease ended. */
  sealed interface LeaseAttempt {
    record Leased(Map<RecordKey, RecordBytes> records) implements LeaseAttempt {}

    /** Another server has the player. If that one is {@code silent}, its lease may soon run out. */
    record Held(boolean silent) implements LeaseAttempt {}
  }

  /** Only this process uses the database, so every lease succeeds. */
  record Exclusive(RecordTable records) implements WriteLock {
    @Override
    public void write(CommitBatch batch) {
      records.write(batch.writes());
    }

    /** Always false: there is no lease to lose, so writing the batch again does no harm. */
    @Override
    public boolean confirm(CommitBatch batch) {
      return false;
    }

    @Override
    public LeaseAttempt lease(UUID player, PlayerLease.Listener listener) {
      return new LeaseAttempt.Leased(records.readPlayer(player));
    }

    @Override
    public boolean isCurrent() {
      return true;
    }

    @Override
    public void end() {}
  }
}
