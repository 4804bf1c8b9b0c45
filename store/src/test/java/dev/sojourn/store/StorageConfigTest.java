package dev.sojourn.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.formats.document.ConfigDocument;
import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StorageConfigTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          jdbc:postgresql://db/game | jdbc:postgresql://db/game?ours
          postgres://db:5433/game?sslmode=require | jdbc:postgresql://db:5433/game?ours&sslmode=require
          jdbc:mysql://[::1]:3306/game | jdbc:mariadb://[::1]:3306/game?ours
          JDBC:MariaDB://one,two/Game | jdbc:mariadb://one,two/Game?ours
          """)
  void aUrlReachesItsDriver(String written, String given) {
    assertThat(read("url: '" + written + "'").url().orElseThrow().toJdbcUrl("ours"))
        .isEqualTo(given);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "password: hunter2",
        "url: jdbc:postgresql://db/game?user=me&password=hunter2",
        "url: jdbc:mariadb://db/game?keyStorePASSWORD=hunter2",
        "url: jdbc:mysql://db/game;pwd=hunter2",
        "url: postgres://me:hunter2@db/game",
        "url: postgres://me:hunter2/x?y@db/game",
        "url: jdbc:oracle:thin:me/hunter2@db",
        "passwd: hunter2",
        "password: [hunter2]",
        "password: !hunter2 x",
        "password: @hunter2",
        "password: 'hunter2' x",
        "url: [jdbc:postgresql://me:hunter2@db/game]",
        "uri: jdbc:postgresql://me:hunter2@db/game"
      })
  void aPasswordInTheConfigIsRefusedAndNotRepeated(String line) {
    assertThatThrownBy(() -> read(line))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("sojourn.yml:1: error: ")
        .hasMessageNotContaining("hunter2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "storage: postgres://me:hunter2@db/game",
        "storage:postgres://me:hunter2@db/game",
        "storage: jdbc:mysql://db/game?password=hunter2",
        "storage:\n  password:hunter2",
        "storage:\n  pasword=hunter2",
        "storage:\n  password hunter2",
        "storage:\n  password:hunter2\n  user: me",
        "storage:\n  user: me\n  password:hunter2",
        "storage:\n  user: me:hunter2",
        "storage:\n  user: me\n    password:hunter2",
        "storage:\n  server-name: east\n    password:hunter2",
        "storage: {password:hunter2}",
        "storage: {password:hunter2, password:hunter2}",
        "storage: {postgres://me:hunter2@db/game}",
        "storage:\n  password: *hunter2",
        "storage:\n  password: &hunter2\n  port: 1",
        "storage:\n  password: #hunter2\n  port: 1",
        "storage:\n  password: !hunter2!x y"
      })
  void aSlipAroundAPasswordDoesNotRepeatIt(String yaml) {
    assertThatThrownBy(() ->
            ConfigDocument.of("sojourn.yml", yaml)
                .read(root -> StorageConfig.read(root.get("storage"))))
        .isInstanceOf(InputException.class)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aDatabaseWithNoDriverIsRefusedWithThoseThatHaveOne() {
    assertThatThrownBy(() -> read("url: jdbc:h2://db/game"))
        .hasMessageContainingAll(
            "jdbc:postgresql://", "jdbc:mariadb://", "jdbc:mysql://", "SQLite");
  }

  @Test
  void aServersNameIsPlainAndHasNoLetterCase() {
    assertThat(read("server-name: Lobby-1").server()).isEqualTo("lobby-1");
    assertThat(read("")).isEqualTo(StorageConfig.DEFAULT);
    assertThatThrownBy(() -> read("server-name: my lobby")).hasMessageContaining("no name");
  }

  @Test
  void aFolderWhoseDataIsElsewhereIsRefusedUntilItsOwnerDecides(@TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("sojourn.db");
    RecordKey world = new RecordKey(RecordScope.SERVER, "world", "");
    try (SqlRecordStore store = SqlRecordStore.open(StorageConfig.DEFAULT, file)) {
      store.commit(List.of(new RecordWrite.Put(world, RecordBytes.of("seed")))).join();
    }
    StorageConfig renamed = read("server-name: lobby");

    assertThatThrownBy(() -> SqlRecordStore.open(renamed, file))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(
            "data is in sojourn.db as server \"main\"", "backup", "storage.txt");

    Files.delete(folder.resolve("storage.txt"));
    SqlRecordStore.open(renamed, file).close();
    try (SqlRecordStore back = SqlRecordStore.open(StorageConfig.DEFAULT, file)) {
      assertThat(back.readServer("world").join()).containsKey(world);
    }
  }

  private static StorageConfig read(String yaml) {
    ConfigDocument config = ConfigDocument.of("sojourn.yml", yaml);
    StorageConfig settings = StorageConfig.read(config.root());
    config.finish();
    return settings;
  }
}
