package dev.sojourn.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import org.awaitility.Awaitility;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PostgresqlStoreTest extends SharedStoreContract {
  @AutoClose private static ScratchDatabaseServer server;

  @BeforeAll
  static void start() {
    server = new ScratchDatabaseServer("postgresql");
  }

  @Override
  ScratchDatabaseServer server() {
    return server;
  }

  @Override
  String blockedStatements() {
    return "SELECT query FROM pg_stat_activity WHERE wait_event_type = 'Lock'";
  }

  @Test
  void aDatabaseThatCannotHoldEveryCharacterIsRefused() {
    String latin = server.createDatabase("ENCODING 'LATIN1' TEMPLATE template0");
    assertThatThrownBy(() -> server.open(server.port(), latin))
        .hasMessageContaining("Create it with ENCODING 'UTF8'");
  }

  @Test
  void aRenewalDoesNotAgeWhileItWaitsForAConnection() throws SQLException {
    try (DatabaseConnection shared = server.open(server.port(), server.createDatabase(""))) {
      ServerNameLock name = new ServerNameLock(shared, "b", LeaseTiming.STANDARD);
      HikariDataSource pool = shared.connections().unwrap(HikariDataSource.class);
      CompletableFuture<Boolean> renewal;
      long stillWaiting;
      try (Connection theOnlyOne = pool.getConnection()) {
        renewal = CompletableFuture.supplyAsync(() -> name.fenced(Handle::isInTransaction));
        Awaitility.await()
            .until(() -> pool.getHikariPoolMXBean().getThreadsAwaitingConnection() == 1);
        stillWaiting = System.nanoTime();
      }
      assertThat(await(renewal)).isTrue();
      assertThat(name.lastRenewalAttempt() - stillWaiting).isNotNegative();
    }
  }
}
