package dev.sojourn.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PostgresqlStoreTest extends SharedStoreContract {
  @AutoClose private static ScratchServer server;

  @BeforeAll
  static void start() {
    server = new ScratchServer("postgresql");
  }

  @Override
  ScratchServer server() {
    return server;
  }

  @Test
  void aDatabaseThatCannotHoldEveryCharacterIsRefused() {
    String latin = server.createDatabase("ENCODING 'LATIN1' TEMPLATE template0");
    assertThatThrownBy(() -> server.open(server.port(), latin))
        .hasMessageContaining("Create it with ENCODING 'UTF8'");
  }
}
