package dev.sojourn.store;

import java.nio.file.Path;
import javax.sql.DataSource;

/** An open database that has been migrated to the current schema. */
sealed interface DatabaseConnection extends AutoCloseable permits SqliteDatabase, RemoteDatabase {
  /** Opens the settings' database, which is {@code file} unless they name a server. */
  static DatabaseConnection open(StorageConfig settings, Path file) {
    return settings
        .url()
        .<DatabaseConnection>map(
            url -> RemoteDatabase.open(url, settings.user(), StorageConfig.password()))
        .orElseGet(() -> SqliteDatabase.open(file));
  }

  /** A pool of one connection. */
  DataSource connections();

  SqlDialect dialect();

  /** Its name for messages. It contains no secret. */
  String name();

  @Override
  void close();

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
