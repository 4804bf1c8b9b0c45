package dev.sojourn.store;

import java.util.Locale;

/** A kind of database, and the little SQL that differs between the kinds. */
enum SqlDialect {
  SQLITE,
  POSTGRESQL,
  /** MariaDB too. */
  MYSQL;

  /** The name of the folder that holds its migrations. */
  String folder() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** A suffix for an {@code INSERT} that updates the column if a row with this key exists. */
  String orReplace(String key, String column) {
    return this == MYSQL
        ? " ON DUPLICATE KEY UPDATE %1$s = VALUES(%1$s)".formatted(column)
        : " ON CONFLICT (%1$s) DO UPDATE SET %2$s = excluded.%2$s".formatted(key, column);
  }

  /**
   * A suffix for an {@code INSERT} that keeps an existing row with the same key. Pass any column.
   */
  String orKeep(String column) {
    // MySQL's INSERT IGNORE would ignore other errors too.
    return this == MYSQL
        ? " ON DUPLICATE KEY UPDATE %1$s = %1$s".formatted(column)
        : " ON CONFLICT DO NOTHING";
  }

  /** The database's clock, in milliseconds since 1970. */
  String now() {
    return switch (this) {
      case SQLITE -> "CAST(unixepoch('subsec') * 1000 AS INTEGER)";
      case POSTGRESQL -> "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)";
      case MYSQL -> "(TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(3)) DIV 1000)";
    };
  }
}
