package dev.sojourn.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.sojourn.formats.document.InputException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** A SQLite database that only this process uses, migrated to the current schema. */
final class SqliteDatabase implements DatabaseConnection {
  private final Path file;
  private final DatabaseFileLock lock;
  private final HikariDataSource pool;

  private SqliteDatabase(Path file, DatabaseFileLock lock, HikariDataSource pool) {
    this.file = file;
    this.lock = lock;
    this.pool = pool;
  }

  static SqliteDatabase open(Path file) {
    DatabaseFileLock lock = DatabaseFileLock.on(file);
    try {
      DataSource source = source(file);
      checkIntegrity(source);
      SchemaMigrator.migrate(source, SqlDialect.SQLITE, file.toString());
      return new SqliteDatabase(file, lock, pool(source));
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

  @Override
  public DataSource connections() {
    return pool;
  }

  @Override
  public SqlDialect dialect() {
    return SqlDialect.SQLITE;
  }

  @Override
  public String name() {
    return file.toString();
  }

  @Override
  public void close() {
    try (lock) {
      pool.close();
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

  private static HikariDataSource pool(DataSource source) {
    HikariConfig config = new HikariConfig();
    config.setPoolName("store");
    config.setDataSource(source);
    config.setMaximumPoolSize(1);
    return new HikariDataSource(config);
  }
}
