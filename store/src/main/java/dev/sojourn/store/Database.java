package dev.sojourn.store;

import java.nio.file.Path;
import javax.sql.DataSource;

/** An open database that has been migrated to the current schema. */
sealed interface Database extends AutoCloseable permits SqliteFile, DatabaseServer {
  /** Opens the settings' database, which is {@code file} unless they name a server. */
  static Database open(StoreSettings settings, Path file) {
    return settings
        .url()
        .<Database>map(url -> DatabaseServer.open(url, settings.user(), StoreSettings.password()))
        .orElseGet(() -> SqliteFile.open(file));
  }

  /** A pool of one connection. */
  DataSource connections();

  Dialect dialect();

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
