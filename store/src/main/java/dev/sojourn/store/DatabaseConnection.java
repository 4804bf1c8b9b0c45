package dev.sojourn.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** An open database that has been migrated to the current schema. */
final class DatabaseConnection implements AutoCloseable {
  private final HikariDataSource pool;
  private final SqlDialect dialect;
  private final String name;
  private final @Nullable DatabaseFileLock lock;

  /** Connects, and takes over the lock of a SQLite file. */
  DatabaseConnection(
      HikariConfig config, SqlDialect dialect, String name, @Nullable DatabaseFileLock lock) {
    config.setPoolName("store");
    config.setMaximumPoolSize(1);
    this.pool = new HikariDataSource(config);
    this.dialect = dialect;
    this.name = name;
    this.lock = lock;
  }

  /** Opens the settings' database, which is {@code file} unless they name a server. */
  static DatabaseConnection open(StorageConfig settings, Path file) {
    return settings
        .url()
        .map(url -> RemoteDatabase.open(url, settings.user(), StorageConfig.password()))
        .orElseGet(() -> SqliteDatabase.open(file));
  }

  /** A pool of one connection. */
  DataSource connections() {
    return pool;
  }

  SqlDialect dialect() {
    return dialect;
  }

  /** Its name for messages. It contains no secret. */
  String name() {
    return name;
  }

  @Override
  public void close() {
    try (lock) {
      pool.close();
    }
  }

  /** The first line of the root cause's message, without the libraries' wrapping exceptions. */
  static String reason(Throwable failure) {
    Throwable cause = failure.getCause();
    if (cause != null) {
      return reason(cause);
    }
    String message = failure.getMessage();
    return message == null ? failure.toString() : message.lines().findFirst().orElse("");
  }
}
