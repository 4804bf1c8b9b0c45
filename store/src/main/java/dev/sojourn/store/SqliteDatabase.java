package dev.sojourn.store;

import com.zaxxer.hikari.HikariConfig;
import dev.sojourn.formats.document.InputException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** Opens a SQLite database, which only this process may use. */
final class SqliteDatabase {
  private SqliteDatabase() {}

  /** Locks, checks and migrates the file, or throws {@link InputException}. */
  static DatabaseConnection open(Path file) {
    DatabaseFileLock lock = DatabaseFileLock.on(file);
    try {
      DataSource source = source(file);
      checkIntegrity(source);
      SchemaMigrator.migrate(source, SqlDialect.SQLITE, file.toString());
      HikariConfig pool = new HikariConfig();
      pool.setDataSource(source);
      return new DatabaseConnection(pool, SqlDialect.SQLITE, file.toString(), lock);
    } catch (SQLException | RuntimeException failure) {
      lock.close();
      throw failure instanceof InputException refusal
          ? refusal
          : new InputException(
              "The database %s cannot be opened: %s. Check that it may be written to. If it is damaged, restore it from a backup, or move it away to start afresh."
                  .formatted(file, DatabaseConnection.reason(failure)),
              failure);
    }
  }

  /**
   * Checks up front, since SQLite opens a damaged or read-only file and fails only on later use.
   */
  private static void checkIntegrity(DataSource source) throws SQLException {
    try (Connection connection = source.getConnection();
        Statement statement = connection.createStatement()) {
      try (ResultSet verdict = statement.executeQuery("PRAGMA quick_check(1)")) {
        if (!verdict.next() || !verdict.getString(1).equals("ok")) {
          throw new SQLException("some of its pages are damaged");
        }
      }
      statement.execute("BEGIN IMMEDIATE");
      statement.execute("PRAGMA user_version = 0");
      statement.execute("ROLLBACK");
    }
  }

  static DataSource source(Path file) {
    SQLiteConfig config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    // In WAL mode, anything less may lose the last commits to a power cut.
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setBusyTimeout(1000);
    SQLiteDataSource source = new SQLiteDataSource(config);
    // As a URI, so that a '?' or '#' in a folder's name is no part of the URL's syntax.
    source.setUrl("jdbc:sqlite:" + file.toAbsolutePath().toUri());
    return source;
  }
}
