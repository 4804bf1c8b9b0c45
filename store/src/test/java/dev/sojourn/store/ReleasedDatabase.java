package dev.sojourn.store;

import dev.sojourn.common.storage.RecordStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** A real database with the tables and the rows that a release left in {@code e2e/stored}. */
public final class ReleasedDatabase implements AutoCloseable {
  private static final Optional<String> PASSWORD = Optional.of(ScratchDatabaseServer.PASSWORD);

  private final Path file;
  private final @Nullable ScratchDatabaseServer server;
  private final StorageConfig settings;

  /** {@code dialect} is sqlite, postgresql or mariadb. */
  public ReleasedDatabase(String dialect, Path released, Path folder)
      throws IOException, SQLException {
    file = Files.copy(released, folder.resolve("sojourn.db"));
    if (dialect.equals("sqlite")) {
      server = null;
      settings = StorageConfig.DEFAULT;
      return;
    }
    server = new ScratchDatabaseServer(dialect);
    DatabaseUrl url = server.url(server.port(), server.createDatabase(""));
    settings =
        new StorageConfig(
            Optional.of(url), Optional.of(ScratchDatabaseServer.USER), RecordStore.DEFAULT_SERVER);
    try (Handle rows = Jdbi.open(SqliteDatabase.source(file));
        Handle target = connect()) {
      Flyway.configure()
          .dataSource(RemoteDatabase.source(url, settings.user(), PASSWORD))
          .locations("classpath:sojourn/migrations/" + url.dialect().folder())
          .table("sojourn_schema")
          .target(DatabaseCopier.schemaOf(rows))
          .load()
          .migrate();
      DatabaseCopier.replace(rows, target);
    }
  }

  /** Starts this program's store on it. */
  public SqlRecordStore open() {
    DatabaseConnection database =
        settings
            .url()
            .map(url -> RemoteDatabase.open(url, settings.user(), PASSWORD))
            .orElseGet(() -> SqliteDatabase.open(file));
    return new SqlRecordStore(database, RecordStore.DEFAULT_SERVER, LeaseTiming.STANDARD);
  }

  public BackupService backups() {
    return new BackupService(settings, file, PASSWORD);
  }

  public Handle connect() throws SQLException {
    return Jdbi.open(
        server == null
            ? SqliteDatabase.source(file)
            : RemoteDatabase.source(settings.url().orElseThrow(), settings.user(), PASSWORD));
  }

  @Override
  public void close() throws IOException {
    if (server != null) {
      server.close();
    }
  }
}
