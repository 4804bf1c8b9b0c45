package dev.sojourn.store;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.store.LeaseTable.ServerRow;
import java.time.Duration;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Claims a server's name on a shared database for this process, with a fencing token. */
final class ServerNameLock {
  private final DatabaseConnection database;
  private final Jdbi jdbi;
  private final String name;
  private final long token;
  private long lastRenewalAttempt;

  /**
   * Takes the name from any process that has stopped renewing it. It waits a moment to tell such a
   * process from a running one, and throws {@link InputException} if one is running.
   */
  ServerNameLock(DatabaseConnection database, String name, LeaseTiming timing) {
    this.database = database;
    this.jdbi = Jdbi.create(database.connections());
    this.name = name;
    ServerRow before = jdbi.inTransaction(handle -> leases(handle).register());
    pause(timing.suspectAfter().minus(before.age().abs()));
    this.token = before.token() + 1;
    jdbi.useTransaction(handle -> {
      ServerRow after = leases(handle).register();
      if (after.token() != before.token() || after.renewedAt() > before.renewedAt()) {
        throw new InputException(
            "A server named \"%s\" is running on the database %s. Stop it, or give this one its own storage.server-name."
                .formatted(name, database.name()));
      }
      // A newer server may have upgraded the database while this one waited.
      RecordVersionTable.requireReadable(handle);
      leases(handle).begin(token);
    });
  }

  /** Runs a transaction that renews the leases, or throws {@link WriteLockLostException}. */
  <T> T fenced(Function<Handle, T> work) {
    return jdbi.inTransaction(handle -> {
      lastRenewalAttempt = System.nanoTime();
      if (!leases(handle).renew(token)) {
        throw WriteLockLostException.nameTaken(name, database.name());
      }
      return work.apply(handle);
    });
  }

  /**
   * By {@link System#nanoTime}: when {@link #fenced} last asked for a renewal. That is after its
   * wait for a connection, which at the end of an outage takes seconds.
   */
  long lastRenewalAttempt() {
    return lastRenewalAttempt;
  }

  LeaseTable leases(Handle handle) {
    return new LeaseTable(handle, database.dialect(), name);
  }

  boolean is(String server) {
    return name.equals(server);
  }

  private static void pause(Duration time) {
    try {
      Thread.sleep(time);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("The start was interrupted", interrupted);
    }
  }
}
