package dev.sojourn.store;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;

class MariadbStoreTest extends SharedStoreContract {
  @AutoClose private static ScratchServer server;

  @BeforeAll
  static void start() {
    server = new ScratchServer("mariadb");
  }

  @Override
  ScratchServer server() {
    return server;
  }

  @Override
  String blockedStatements() {
    return "SELECT info FROM information_schema.processlist WHERE info IS NOT NULL AND time_ms > 50";
  }
}
