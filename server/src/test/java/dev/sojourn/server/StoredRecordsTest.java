package dev.sojourn.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordStore;
import dev.sojourn.store.SqlRecordStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Reads every record that an earlier version has stored. A server would pass over a kind that has
 * lost its name, and reads some of a player's records only when it needs them.
 */
class StoredRecordsTest {
  private record Row(String kind, String id, RecordBytes body) {}

  static List<Path> folders() throws IOException {
    try (Stream<Path> all = Files.list(Path.of(System.getProperty("sojourn.root"), "e2e/stored"))) {
      return all.filter(Files::isDirectory).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("folders")
  void everyRecordOfAnEarlierVersionIsOfAKnownKindAndCanBeRead(Path folder, @TempDir Path scratch)
      throws IOException {
    Path file = Files.copy(folder.resolve("sojourn.db"), scratch.resolve("sojourn.db"));
    SqlRecordStore.sqlite(file, RecordStore.DEFAULT_SERVER).close();
    Map<String, RecordKinds.Declared> kinds = RecordKinds.ALL;

    List<Row> rows = rowsOf(file);

    assertThat(rows)
        .extracting(Row::kind)
        .contains("dungeon_session", "site_checkpoint", "rtp_bad_land", "reward", "body")
        .isSubsetOf(kinds.keySet());
    for (Row row : rows) {
      assertThatCode(
              () -> assertThat(kinds.get(row.kind()).kind().decode().apply(row.body())).isNotNull())
          .as("The %s record '%s', which needs an upgrade", row.kind(), row.id())
          .doesNotThrowAnyException();
    }
  }

  private static List<Row> rowsOf(Path file) {
    return Jdbi.create("jdbc:sqlite:" + file)
        .withHandle(sql ->
            sql.select("SELECT kind, id, body FROM sojourn_record")
                .map((row, _) ->
                    new Row(row.getString(1), row.getString(2), RecordBytes.of(row.getBytes(3))))
                .list());
  }
}
