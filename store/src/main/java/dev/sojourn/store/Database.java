package dev.sojourn.store;

import java.nio.file.Path;
import javax.sql.DataSource;

/** A database that is open, and has today's schema. */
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

  /** How to call it in a message. It holds no secret. */
  String name();

  @Override
  void close();

  /** What the database or the system said, on one line, without what libraries wrapped it in. */
  static String reason(Throwable failure) {
    Throwable cause = failure.getCause();
    if (cause != null) {
      return reason(cause);
    }
    String message = failure.getMessage();
    return message == null ? failure.toString() : message.lines().findFirst().orElse("");
  }
}
