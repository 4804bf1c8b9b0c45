package dev.sojourn.store;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Lease;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.storage.Write;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.store.Tenure.Attempt;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jdbi.v3.core.JdbiException;

/** A {@link Store} in a SQL database. */
public final class SqlStore implements Store, AutoCloseable {
  private final Database database;
  private final String server;
  private final Timing timing;
  private final RecordTable table;
  private final Tenure tenure;
  private final Writer writer;
  private final AtomicBoolean closed = new AtomicBoolean();

  SqlStore(Database database, String server, Timing timing) {
    this.database = database;
    this.server = server;
    this.timing = timing;
    this.table = new RecordTable(database, server);
    boolean shared = database instanceof DatabaseServer;
    this.tenure =
        shared
            ? new SharedTenure(new ServerName(database, server, timing), table, timing)
            : new Tenure.Sole(table);
    this.writer = new Writer(tenure::write, tenure::confirm);
    if (shared) {
      writer.keepWriting(timing.beat());
    }
  }

  /**
   * Opens the database that a config names, and migrates it as needed. It blocks.
   *
   * @param file the SQLite file, for settings that name no other database. Its folder must exist,
   *     and gets the {@code storage.txt} marker file.
   * @throws InputException if the database cannot be reached, is in use or is from a newer Sojourn,
   *     or if the marker file says that the data is in another database
   */
  public static SqlStore open(StoreSettings settings, Path file) {
    Bookplate bookplate = new Bookplate(file, settings);
    if (settings.isSqlite()) {
      bookplate.requireNotEmptied(file);
    }
    Database database = Database.open(settings, file);
    try {
      bookplate.check(new RecordTable(database, settings.server())::hasServerRecords);
      SqlStore store = new SqlStore(database, settings.server(), Timing.STANDARD);
      try {
        bookplate.write();
      } catch (InputException refusal) {
        store.close();
        throw refusal;
      }
      return store;
    } catch (RuntimeException failure) {
      database.close();
      throw failure instanceof JdbiException
          ? new InputException(
              "The database %s cannot be used: %s"
                  .formatted(database.name(), Database.reason(failure)),
              failure)
          : failure;
    }
  }

  /**
   * Opens a SQLite file, which it creates or migrates as needed. It waits for the disk.
   *
   * @param server the name that this server's own records are kept under
   * @throws InputException if the file is in use, is no database, or is from a newer Sojourn
   */
  public static SqlStore sqlite(Path file, String server) {
    return new SqlStore(SqliteFile.open(file), server, Timing.STANDARD);
  }

  @Override
  public CompletableFuture<Void> commit(List<Write> writes) {
    return commit(writes, OnTakeover.KEEP_THE_REST);
  }

  @Override
  public CompletableFuture<Void> commit(List<Write> writes, OnTakeover choice) {
    return writer.commit(writes, choice);
  }

  @Override
  public CompletableFuture<Map<Key, Blob>> readServer(String kind) {
    return writer.read(() -> table.readServer(kind));
  }

  @Override
  public CompletableFuture<Map<Key, Blob>> readPlayer(UUID player) {
    return writer.read(() -> table.readPlayer(player));
  }

  @Override
  public CompletableFuture<Optional<Lease>> lease(UUID player, Lease.Holder holder) {
    return lease(player, holder, System.nanoTime());
  }

  @Override
  public String server() {
    return server;
  }

  @Override
  public boolean isAccepting() {
    return !writer.isFailing() && (closed.get() || tenure.isCurrent());
  }

  /** The database's name for messages. It contains no secret. */
  public String name() {
    return database.name();
  }

  /** Completes, with what to tell the owner, if this process may never write again. */
  public CompletionStage<InputException> superseded() {
    return writer.superseded();
  }

  /** Waits for the commits that were submitted, so never call it on a tick thread. */
  @Override
  public void close() {
    if (closed.getAndSet(true)) {
      return;
    }
    try (database) {
      writer.close();
      if (!writer.isFailing()) {
        tenure.end();
      }
    }
  }

  private CompletableFuture<Optional<Lease>> lease(UUID player, Lease.Holder holder, long since) {
    return writer
        .read(() -> tenure.lease(player, holder))
        .thenCompose(attempt ->
            switch (attempt) {
              case Attempt.Leased(Map<Key, Blob> records) ->
                  CompletableFuture.completedFuture(
                      Optional.of(new Lease(records, releaseOf(player))));
              case Attempt.Held(boolean silent)
                  when System.nanoTime() - since < patience(silent).toNanos() ->
                  writer.after(timing.poll()).thenCompose(unused -> lease(player, holder, since));
              case Attempt.Held unused -> CompletableFuture.completedFuture(Optional.empty());
            });
  }

  /**
   * How long a login waits for a lease: long enough for a transfer between servers or, if the other
   * server may be dead, for its lease to expire.
   */
  private Duration patience(boolean silent) {
    return silent ? timing.term().plus(timing.silence()) : timing.hop();
  }

  private Handle releaseOf(UUID player) {
    AtomicBoolean released = new AtomicBoolean();
    return () -> {
      if (!released.getAndSet(true)) {
        writer.release(player);
      }
    };
  }
}
