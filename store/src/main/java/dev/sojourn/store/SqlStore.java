package dev.sojourn.store;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.storage.Write;
import dev.sojourn.formats.document.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** A {@link Store} in a SQL database. */
public final class SqlStore implements Store, AutoCloseable {
  private final SqliteFile database;
  private final RecordTable table;
  private final Writer writer;

  private SqlStore(SqliteFile database, String server) {
    this.database = database;
    this.table = new RecordTable(database.connections(), server);
    this.writer = new Writer(table::write);
  }

  /**
   * Opens a SQLite file, which it creates or migrates as needed. It waits for the disk.
   *
   * @param server the name that this server's own records are kept under
   * @throws InputException if the file is in use, is no database, or is from a newer Sojourn
   */
  public static SqlStore sqlite(Path file, String server) {
    return new SqlStore(SqliteFile.open(file), server);
  }

  @Override
  public CompletableFuture<Void> commit(List<Write> writes) {
    return writer.commit(writes);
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
  public boolean isAccepting() {
    return !writer.isFailing();
  }

  /** Waits for the commits that were submitted, so never call it on a tick thread. */
  @Override
  public void close() {
    try (database) {
      writer.close();
    }
  }
}
