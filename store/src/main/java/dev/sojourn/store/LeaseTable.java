package dev.sojourn.store;

import dev.sojourn.formats.document.InputException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/**
 * The SQL for leases, within one transaction. A server's row is the lock for all of its leases: a
 * transaction must hold it to write under them, or to take one away.
 */
final class LeaseTable {
  private final Handle handle;
  private final SqlDialect dialect;
  private final String server;

  LeaseTable(Handle handle, SqlDialect dialect, String server) {
    this.handle = handle;
    this.dialect = dialect;
    this.server = server;
  }

  /** A server's row. {@code age} is the time since {@code renewedAt}. */
  record ServerRow(String server, long token, long renewedAt, Duration age) {}

  /**
   * Issues new fencing tokens, so that a server that was only frozen cannot write after a restore
   * or an upgrade.
   *
   * @param servers how to call them in the {@link InputException}, if any is still running
   */
  static void fenceOutAll(Handle transaction, SqlDialect dialect, String servers) {
    Duration lease = LeaseTiming.STANDARD.leaseDuration();
    transaction.execute("UPDATE sojourn_server SET token = token + 1");
    List<String> running =
        transaction
            .select(
                "SELECT name FROM sojourn_server WHERE renewed_at > %s - ? ORDER BY name"
                    .formatted(dialect.now()),
                lease.toMillis())
            .mapTo(String.class)
            .list();
    if (!running.isEmpty()) {
      throw new InputException(
          "Stop %s first: %s. One that was killed counts for %d seconds more."
              .formatted(servers, String.join(", ", running), lease.toSeconds()));
    }
    transaction.execute("DELETE FROM sojourn_lease");
  }

  /** Locks and returns this server's row, and inserts it first if it is new. */
  ServerRow register() {
    handle.execute(
        "INSERT INTO sojourn_server (name, token, renewed_at) VALUES (?, 0, 0)"
            + dialect.orKeep("token"),
        server);
    return selectServer("WHERE name = ? FOR UPDATE", server).orElseThrow();
  }

  /**
   * Stores a new token, which shuts out earlier processes of this name, and frees their players.
   */
  void begin(long token) {
    handle.execute(
        "UPDATE sojourn_server SET token = ?, last_write = 0 WHERE name = ?", token, server);
    handle.execute("DELETE FROM sojourn_lease WHERE server = ?", server);
    renew(token);
  }

  /** Takes this server's lock and renews its leases, or is false if the token is not the latest. */
  boolean renew(long token) {
    if (selectServer("WHERE name = ? FOR UPDATE", server)
        .filter(own -> own.token() == token)
        .isEmpty()) {
      return false;
    }
    handle.execute(
        "UPDATE sojourn_server SET renewed_at = " + dialect.now() + " WHERE name = ?", server);
    return true;
  }

  /** Numbers this transaction, for {@link #lastWrite}. */
  void markWrite(long serial) {
    handle.execute("UPDATE sojourn_server SET last_write = ? WHERE name = ?", serial, server);
  }

  /** The number of this process's latest marked transaction that committed, or 0. */
  long lastWrite() {
    return handle
        .select("SELECT last_write FROM sojourn_server WHERE name = ? FOR UPDATE", server)
        .mapTo(Long.class)
        .one();
  }

  /** Frees this server's players and its name. */
  void end() {
    handle.execute("DELETE FROM sojourn_lease WHERE server = ?", server);
    handle.execute("UPDATE sojourn_server SET renewed_at = 0 WHERE name = ?", server);
  }

  /**
   * The players who are leased to this server, and whether another server has sent each a record.
   */
  Map<UUID, Boolean> leased() {
    return handle
        .select("SELECT player, mail FROM sojourn_lease WHERE server = ?", server)
        .reduceResultSet(
            new HashMap<>(),
            (leased, row, unused) -> {
              leased.put(UUID.fromString(row.getString("player")), row.getBoolean("mail"));
              return leased;
            });
  }

  /** Leases a player to this server if they are free, and returns the server that has the lease. */
  Optional<ServerRow> leaseIfFree(UUID player) {
    return holderOf(player)
        .or(() -> {
          handle.execute(
              "INSERT INTO sojourn_lease (player, server) VALUES (?, ?)" + dialect.orKeep("mail"),
              player.toString(),
              server);
          return holderOf(player);
        });
  }

  /**
   * Takes over a player from a server whose leases have expired. It never waits for that server's
   * lock.
   */
  boolean takeOver(UUID player, String holder, Duration term) {
    return selectServer("WHERE name = ? FOR UPDATE SKIP LOCKED", holder)
            .filter(locked -> locked.age().compareTo(term) > 0)
            .isPresent()
        && handle.execute(
                "UPDATE sojourn_lease SET server = ? WHERE player = ? AND server = ?",
                server,
                player.toString(),
                holder)
            == 1;
  }

  void release(UUID player) {
    handle.execute(
        "DELETE FROM sojourn_lease WHERE player = ? AND server = ?", player.toString(), server);
  }

  /**
   * Tells the server that has a player that a record was sent to them. If no server has, the row
   * that is inserted and deleted here blocks a login until this transaction ends, so that the login
   * reads the record.
   */
  void flagMail(UUID player) {
    handle.execute(
        "INSERT INTO sojourn_lease (player, server, mail) VALUES (?, ?, TRUE)"
            + dialect.orReplace("player", "mail"),
        player.toString(),
        server);
    release(player);
  }

  void clearMail(UUID player) {
    handle.execute("UPDATE sojourn_lease SET mail = FALSE WHERE player = ?", player.toString());
  }

  private Optional<ServerRow> holderOf(UUID player) {
    return selectServer("JOIN sojourn_lease ON server = name WHERE player = ?", player.toString());
  }

  private Optional<ServerRow> selectServer(String which, String argument) {
    return handle
        .select(
            "SELECT name, token, renewed_at, %s - renewed_at AS age FROM sojourn_server %s"
                .formatted(dialect.now(), which),
            argument)
        .map((row, unused) ->
            new ServerRow(
                row.getString("name"),
                row.getLong("token"),
                row.getLong("renewed_at"),
                Duration.ofMillis(row.getLong("age"))))
        .findOne();
  }
}
