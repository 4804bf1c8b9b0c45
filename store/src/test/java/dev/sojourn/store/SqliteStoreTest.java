package dev.sojourn.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.common.contract.RecordStoreContract;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordStore;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.awaitility.Awaitility;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends RecordStoreContract {
  private static final RecordKey KEY = new RecordKey(RecordScope.SERVER, "note", "a");

  @TempDir Path folder;
  private Path file;
  private SqlRecordStore store;

  @BeforeEach
  void open() {
    file = folder.resolve("sojourn.db");
    store = SqlRecordStore.sqlite(file, "main");
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Override
  protected RecordStore store() {
    return store;
  }

  @Override
  protected void reopen() {
    close();
    open();
  }

  @Override
  protected <T> T await(CompletableFuture<T> future) {
    return future.join();
  }

  @Override
  protected void awaitFailing() {
    Awaitility.await().until(() -> !store.isAccepting());
  }

  @Override
  protected Runnable breakDatabase() {
    sql(
        "CREATE TRIGGER full BEFORE INSERT ON sojourn_record BEGIN SELECT RAISE(FAIL, 'disk full'); END");
    return () -> sql("DROP TRIGGER full");
  }

  @Override
  protected List<String> setAside() {
    try (Handle handle = Jdbi.open("jdbc:sqlite:" + file)) {
      return handle
          .select("SELECT CAST(body AS TEXT) FROM sojourn_set_aside")
          .mapTo(String.class)
          .list();
    }
  }

  @Test
  void closingSavesWhatWasSubmitted() {
    var durable = store.commit(List.of(new RecordWrite.Put(KEY, RecordBytes.of("last words"))));
    reopen();
    assertThat(durable).isCompleted();
    assertThat(store.readServer("note").join()).containsEntry(KEY, RecordBytes.of("last words"));
  }

  @Test
  void closingWhileTheDatabaseFailsFailsTheCommit() {
    breakDatabase();
    var durable = store.commit(List.of(new RecordWrite.Put(KEY, RecordBytes.of("lost"))));
    store.close();
    assertThat(durable).isCompletedExceptionally();
  }

  @Test
  void anotherServersRecordsAreNotThisOnes() {
    store.commit(List.of(new RecordWrite.Put(KEY, RecordBytes.of("mine")))).join();
    store.close();
    store = SqlRecordStore.sqlite(file, "other");
    assertThat(store.readServer("note").join()).isEmpty();
  }

  @Test
  void aSecondServerOnTheFileIsRefused() {
    assertThatThrownBy(() -> SqlRecordStore.sqlite(file, "main"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("Another server is using");
  }

  @Test
  void aSchemaFromTheFutureIsRefusedAndLeftAlone() throws IOException {
    store.close();
    sql(
        """
        INSERT INTO sojourn_schema (installed_rank, version, description, type, script,
          installed_by, execution_time, success)
        VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', '', 0, 1)
        """);
    byte[] before = Files.readAllBytes(file);
    assertThatThrownBy(() -> SqlRecordStore.sqlite(file, "main"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("newer Sojourn (schema 99)");
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void aFileThatIsNoDatabaseIsRefusedAndLeftAlone() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.db"), "shopping list\n".repeat(100));
    assertThatThrownBy(() -> SqlRecordStore.sqlite(notes, "main"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("not a database");
    assertThat(notes).hasContent("shopping list\n".repeat(100));
  }

  @Test
  void aDamagedPageIsRefusedAtTheStartAndLeftAlone() throws IOException {
    store.commit(List.of(new RecordWrite.Put(KEY, RecordBytes.of("landmark")))).join();
    store.close();
    byte[] bytes = Files.readAllBytes(file);
    int page = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("landmark") / 4096 * 4096;
    Arrays.fill(bytes, page, page + 4096, (byte) 0x55);

    assertRefusedAndLeftAlone(bytes, "cannot be opened");
  }

  @Test
  void aDatabaseThatCanOnlyBeReadIsRefusedAtTheStart() throws IOException {
    store.close();
    byte[] bytes = Files.readAllBytes(file);
    bytes[18] =
        3; // A write version from the future. Permissions would not stop a test run by root.

    assertRefusedAndLeftAlone(bytes, "readonly");
  }

  @Test
  void aFolderMayHaveAnyName() throws IOException {
    Path odd = Files.createDirectory(folder.resolve("my run? #1 100%")).resolve("sojourn.db");
    SqlRecordStore.sqlite(odd, "main").close();
    assertThat(odd).isNotEmptyFile();
  }

  private void assertRefusedAndLeftAlone(byte[] content, String why) throws IOException {
    Files.write(file, content);
    assertThatThrownBy(() -> SqlRecordStore.sqlite(file, "main"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(why);
    assertThat(file).hasBinaryContent(content);
  }

  private void sql(String statement) {
    try (Handle handle = Jdbi.open("jdbc:sqlite:" + file)) {
      handle.execute(statement);
    }
  }
}
