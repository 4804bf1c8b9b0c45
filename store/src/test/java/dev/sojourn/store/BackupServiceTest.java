package dev.sojourn.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordStore;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.awaitility.Awaitility;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackupServiceTest {
  private static final UUID ADA = new UUID(0, 1);
  private static final RecordKey NOTE = new RecordKey(RecordScope.SERVER, "note", "剑 🗡 ");
  private static final RecordKey EMPTY = new RecordKey(RecordScope.SERVER, "note", "");
  private static final RecordKey COINS = new RecordKey(new RecordScope.OfPlayer(ADA), "coins", "");
  private static final RecordBytes BINARY = RecordBytes.of(new byte[] {0, -1, 7});

  @TempDir Path folder;
  private Path database;
  private Path backup;
  private Path kept;
  private BackupService backups;

  @BeforeEach
  void fill() {
    database = folder.resolve("sojourn.db");
    backup = folder.resolve("backups/one?#.db");
    kept = folder.resolve("backups/kept.db");
    backups = new BackupService(StorageConfig.DEFAULT, database);
    try (SqlRecordStore store = open(database)) {
      store
          .commit(
              List.of(
                  new RecordWrite.Put(NOTE, BINARY),
                  new RecordWrite.Put(EMPTY, RecordBytes.of("")),
                  new RecordWrite.PutIfAbsent(COINS, RecordBytes.of("5")),
                  new RecordWrite.SetAside(
                      new RecordKey(RecordScope.SERVER, "run", "1"), BINARY, "damaged")))
          .join();
    }
  }

  @Test
  void aBackupUnderWritesHoldsOneMoment() {
    assertOneMoment(backups, () -> open(database));
  }

  @Test
  void aRestoreKeepsWhatItReplacesEvenIfThatIsDamaged() throws IOException {
    assertThat(write(backups, backup)).isEqualTo(3);
    Files.writeString(database, "ruined");
    Files.writeString(folder.resolve("sojourn.db-wal"), "its log");

    backups.restore(backup, kept);

    assertWhole(database);
    assertThat(kept).hasContent("ruined");
    assertThat(kept.resolveSibling("kept.db-wal")).hasContent("its log");
    assertThat(folder).isDirectoryNotContaining("glob:**/.unfinished*");
  }

  @Test
  void aBackupReplacesNoFileAndMakesNoDatabase() {
    assertThatThrownBy(() -> write(backups, database)).hasMessageContaining("never replaces");
    Path absent = folder.resolve("elsewhere/sojourn.db");
    assertThatThrownBy(() -> write(new BackupService(StorageConfig.DEFAULT, absent), backup))
        .hasMessageContaining("There is no database");
    assertThat(absent.getParent()).doesNotExist();
  }

  @Test
  void aDamagedDatabaseLeavesNoBackup() throws IOException {
    Files.writeString(database, "ruined");

    assertThatThrownBy(() -> write(backups, backup)).isInstanceOf(InputException.class);

    assertThat(backup).doesNotExist();
  }

  @Test
  void whatIsNoSoundBackupOfThisServerIsRefused() throws IOException {
    write(backups, backup);
    byte[] whole = Files.readAllBytes(backup);
    StorageConfig renamed = new StorageConfig(Optional.empty(), Optional.empty(), "lobby");
    assertRefused(new BackupService(renamed, database), "one that it does hold: main");

    Jdbi.create(SqliteDatabase.source(backup))
        .useHandle(handle -> handle.execute("UPDATE sojourn_schema SET version = '999'"));
    assertRefused(backups, "newer Sojourn");

    for (int length : List.of(0, 10, whole.length / 2)) {
      Files.write(backup, Arrays.copyOf(whole, length));
      assertRefused(backups, "is damaged, or is no backup");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"postgresql", "mariadb"})
  void dataMovesToADatabaseServerAndBack(String kind) throws IOException {
    write(backups, backup);
    try (ScratchDatabaseServer server = new ScratchDatabaseServer(kind)) {
      String name = server.createDatabase("");
      StorageConfig settings =
          new StorageConfig(
              Optional.of(server.url(server.port(), name)),
              Optional.of(ScratchDatabaseServer.USER),
              RecordStore.DEFAULT_SERVER);
      BackupService shared =
          new BackupService(settings, database, Optional.of(ScratchDatabaseServer.PASSWORD));
      Supplier<SqlRecordStore> start =
          () ->
              new SqlRecordStore(
                  server.open(server.port(), name),
                  RecordStore.DEFAULT_SERVER,
                  LeaseTiming.STANDARD);

      shared.restore(backup, kept);
      assertThat(kept).doesNotExist();
      try (SqlRecordStore running = start.get()) {
        assertThat(running.readServer("note").join()).containsEntry(NOTE, BINARY);
        assertThatThrownBy(() -> shared.restore(backup, kept)).hasMessageContaining("first: main");
        running.commit(List.of(new RecordWrite.Delete(NOTE))).join();
      }
      assertOneMoment(shared, start);
      shared.restore(backup, kept);
      write(shared, folder.resolve("back.db"));
    }

    assertWhole(folder.resolve("back.db"));
    try (SqlRecordStore replaced = open(kept)) {
      assertThat(replaced.readServer("note").join()).containsOnlyKeys(EMPTY);
    }
  }

  /** Each commit adds a row to both tables, which are copied one after the other. */
  private void assertOneMoment(BackupService source, Supplier<SqlRecordStore> start) {
    Path copy = folder.resolve("under-writes.db");
    AtomicBoolean done = new AtomicBoolean();
    try (SqlRecordStore store = start.get()) {
      CompletableFuture<Void> writing =
          CompletableFuture.runAsync(() -> {
            for (int n = 0; !done.get(); n++) {
              store
                  .commit(
                      List.of(
                          new RecordWrite.Put(
                              new RecordKey(RecordScope.SERVER, "pair", "a" + n), BINARY),
                          new RecordWrite.SetAside(
                              new RecordKey(RecordScope.SERVER, "pair", "b" + n), BINARY, "")))
                  .join();
            }
          });
      try {
        Awaitility.await().until(() -> !store.readServer("pair").join().isEmpty());
        write(source, copy);
      } finally {
        done.set(true);
        writing.join();
      }
    }
    assertThat(count(copy, "sojourn_record", "pair"))
        .isPositive()
        .isEqualTo(count(copy, "sojourn_set_aside", "pair"));
  }

  private long write(BackupService source, Path to) {
    return source.write(to, folder.resolve("sojourn.yml"), List.of());
  }

  private void assertRefused(BackupService target, String why) throws IOException {
    byte[] before = Files.readAllBytes(database);
    assertThatThrownBy(() -> target.restore(backup, kept))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(why);
    assertThat(database).hasBinaryContent(before);
    assertThat(kept).doesNotExist();
  }

  private static void assertWhole(Path file) {
    try (SqlRecordStore store = open(file)) {
      assertThat(store.readServer("note").join())
          .isEqualTo(Map.of(NOTE, BINARY, EMPTY, RecordBytes.of("")));
      assertThat(store.readPlayer(ADA).join()).isEqualTo(Map.of(COINS, RecordBytes.of("5")));
    }
    assertThat(count(file, "sojourn_set_aside", "run")).isOne();
  }

  private static int count(Path file, String table, String kind) {
    return Jdbi.create(PendingSqliteFile.readOnly(file))
        .withHandle(handle ->
            handle
                .select("SELECT count(*) FROM " + table + " WHERE kind = ?", kind)
                .mapTo(Integer.class)
                .one());
  }

  private static SqlRecordStore open(Path file) {
    return SqlRecordStore.sqlite(file, RecordStore.DEFAULT_SERVER);
  }
}
