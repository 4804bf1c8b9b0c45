package dev.sojourn.store;

import java.util.Locale;

/** A kind of database, and the little SQL that differs between the kinds. */
enum Dialect {
  SQLITE,
  POSTGRESQL,
  /** MariaDB too. */
  MYSQL;

  /** Where its migrations are. */
  String folder() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Ends an {@code INSERT}, which then replaces a column of the row that has this key. */
  String orReplace(String key, String column) {
    return this == MYSQL
        ? " ON DUPLICATE KEY UPDATE %1$s = VALUES(%1$s)".formatted(column)
        : " ON CONFLICT (%1$s) DO UPDATE SET %2$s = excluded.%2$s".formatted(key, column);
  }

  /** Ends an {@code INSERT}, which then leaves a row of the same key alone. Name any column. */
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
