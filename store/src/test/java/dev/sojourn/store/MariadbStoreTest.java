package dev.sojourn.store;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;

class MariadbStoreTest extends SharedStoreContract {
  @AutoClose private static ScratchDatabaseServer server;

  @BeforeAll
  static void start() {
    server = new ScratchDatabaseServer("mariadb");
  }

  @Override
  ScratchDatabaseServer server() {
    return server;
  }

  @Override
  String blockedStatements() {
    return "SELECT info FROM information_schema.processlist WHERE info IS NOT NULL AND time_ms > 50";
  }
}
