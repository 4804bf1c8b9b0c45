package dev.sojourn.store;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Lease;
import java.util.Map;
import java.util.UUID;

/** On what terms a server writes to its database. The writer's thread, unless a method says so. */
sealed interface Tenure permits Tenure.Sole, SharedTenure {
  /** Applies a group in one transaction, less what this server has no right to write. */
  void write(Group group);

  /**
   * Whether the group whose {@link #write} has just failed is durable all the same, since only the
   * answer was lost. If not, it is to be written again.
   */
  boolean confirm(Group group);

  /** One try at leasing a player. */
  Attempt lease(UUID player, Lease.Holder holder);

  /** Whether the server can count on its leases. Any thread. */
  boolean isCurrent();

  /** Gives everything up, after the last write. */
  void end();

  /** How a try at a lease ended. */
  sealed interface Attempt {
    record Leased(Map<Key, Blob> records) implements Attempt {}

    /** Another server has the player. If that one is {@code silent}, its lease may soon run out. */
    record Held(boolean silent) implements Attempt {}
  }

  /** The database is this process's alone, so there is nobody to lease from. */
  record Sole(RecordTable records) implements Tenure {
    @Override
    public void write(Group group) {
      records.write(group.writes());
    }

    /** With no lease to lose, writing it again does no harm. */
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
