package dev.sojourn.store;

import com.zaxxer.hikari.HikariConfig;
import dev.sojourn.formats.document.InputException;
import java.net.UnknownHostException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.mariadb.jdbc.MariaDbDataSource;
import org.postgresql.ds.PGSimpleDataSource;

/** Opens a database on PostgreSQL, MySQL or MariaDB, which other servers may share. */
final class RemoteDatabase {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);
  private static final Duration SOCKET_TIMEOUT = Duration.ofSeconds(30);

  /** How long the database lets a server that froze in a transaction keep its locks. */
  private static final Duration IDLE_TRANSACTION_TIMEOUT = Duration.ofSeconds(5);

  private RemoteDatabase() {}

  /** Connects and migrates, or throws {@link InputException}. */
  static DatabaseConnection open(
      DatabaseUrl url, Optional<String> user, Optional<String> password) {
    try {
      DataSource source = source(url, user, password);
      // The migration lock ends with this connection.
      try (Handle session = Jdbi.open(source)) {
        requireUnicode(session, url);
        acquireMigrationLock(session, url.dialect());
        SchemaMigrator.migrate(source, url.dialect(), url.toString());
      }
      return new DatabaseConnection(
          pool(source, url.dialect()), url.dialect(), url.toString(), null);
    } catch (InputException refusal) {
      throw refusal;
    } catch (SQLException | RuntimeException failure) {
      throw refusal(url, failure, password.isPresent());
    }
  }

  /** Unpooled connections, with no check or migration of the schema. */
  static DataSource source(DatabaseUrl url, Optional<String> user, Optional<String> password)
      throws SQLException {
    if (url.dialect() == SqlDialect.POSTGRESQL) {
      PGSimpleDataSource source = new PGSimpleDataSource();
      source.setUrl(
          url.toJdbcUrl(
              "ApplicationName=Sojourn&connectTimeout=%d&loginTimeout=%d&socketTimeout=%d"
                  .formatted(
                      CONNECT_TIMEOUT.toSeconds(),
                      2 * CONNECT_TIMEOUT.toSeconds(),
                      SOCKET_TIMEOUT.toSeconds())));
      user.ifPresent(source::setUser);
      password.ifPresent(source::setPassword);
      return source;
    }
    MariaDbDataSource source =
        new MariaDbDataSource(
            url.toJdbcUrl(
                "allowLocalInfile=false&connectTimeout=%d&socketTimeout=%d"
                    .formatted(CONNECT_TIMEOUT.toMillis(), SOCKET_TIMEOUT.toMillis())));
    if (user.isPresent()) {
      source.setUser(user.get());
    }
    if (password.isPresent()) {
      source.setPassword(password.get());
    }
    return source;
  }

  static InputException refusal(DatabaseUrl url, Exception failure, boolean hasPassword) {
    if (DatabaseConnection.reason(failure).startsWith("RSA public key is not available")) {
      return new InputException(
          "The database %s takes only an encrypted password. Add ?sslMode=verify-full to storage.url or, on a network that you trust, ?allowPublicKeyRetrieval=true."
              .formatted(url),
          failure);
    }
    boolean unknownHost =
        Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
            .anyMatch(UnknownHostException.class::isInstance);
    return new InputException(
        "The database %s cannot be opened: %s. Check that it is running, and storage.url, storage.user and the password in %s%s."
            .formatted(
                url,
                unknownHost
                    ? "its host is unknown"
                    : DatabaseConnection.reason(failure).replaceAll("\\.$", ""),
                StorageConfig.PASSWORD_VARIABLE,
                hasPassword ? "" : ", which is not set"),
        failure);
  }

  /** Refuses other encodings now. They would later reject some record on every retry. */
  private static void requireUnicode(Handle session, DatabaseUrl url) {
    if (url.dialect() == SqlDialect.POSTGRESQL) {
      String encoding = session.select("SHOW server_encoding").mapTo(String.class).one();
      if (!encoding.equals("UTF8") && !encoding.equals("SQL_ASCII")) {
        throw new InputException(
            "The database %s is encoded in %s. Create it with ENCODING 'UTF8'."
                .formatted(url, encoding));
      }
    }
  }

  /** Flyway locks each migration, but not its first look at a database that has no history. */
  private static void acquireMigrationLock(Handle session, SqlDialect dialect) {
    session.execute(
        dialect == SqlDialect.POSTGRESQL
            ? "SELECT pg_advisory_lock(hashtext('sojourn'))"
            : "DO GET_LOCK(CONCAT('sojourn', CRC32(DATABASE())), 3600)");
  }

  private static HikariConfig pool(DataSource source, SqlDialect dialect) {
    HikariConfig config = new HikariConfig();
    config.setDataSource(source);
    config.setConnectionTimeout(CONNECT_TIMEOUT.toMillis());
    config.setValidationTimeout(CONNECT_TIMEOUT.toMillis() / 2);
    // Once a transaction has its server's lock, it must see what the previous holder committed.
    config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
    config.setConnectionInitSql(
        (dialect == SqlDialect.POSTGRESQL
                ? "SET idle_in_transaction_session_timeout = '%ds'"
                : "SET SESSION wait_timeout = %d")
            .formatted(IDLE_TRANSACTION_TIMEOUT.toSeconds()));
    return config;
  }
}
