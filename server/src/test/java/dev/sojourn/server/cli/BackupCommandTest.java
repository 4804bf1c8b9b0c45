package dev.sojourn.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordStore;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.store.SqlRecordStore;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupCommandTest {
  private static final RecordKey NOTE = new RecordKey(RecordScope.SERVER, "note", "");
  private static final String ROOM = "datapacks/studio/data/mine/structure/porch.nbt";

  @TempDir Path root;
  private Path dir;
  private Path backup;

  @BeforeEach
  void makeServer() throws IOException {
    dir = root.resolve("server #1");
    backup = root.resolve("backup.db");
    write("Sojourn.yaml", "server: {port: 1}");
    write(ROOM, "a porch");
    write("lang/en_us.yml", "");
    write("addons/bell.jar", "a jar");
    save(dir, RecordStore.DEFAULT_SERVER, "then");
  }

  @Test
  void aRestoreIntoAnEmptyFolderGivesTheWholeServer() throws IOException {
    byte[] large = new byte[2 << 20];
    new Random(1).nextBytes(large);
    Files.write(dir.resolve("datapacks/large.zip"), large);
    Files.writeString(Path.of(URI.create(dir.toUri() + "lang/%E5%89%91%20100%25.yml")), "a name");
    Path shared = Files.createDirectories(root.resolve("shared"));
    Files.writeString(shared.resolve("pack.mcmeta"), "{}");
    Files.createSymbolicLink(dir.resolve("datapacks/linked"), shared);
    Path fresh = root.resolve("fresh");

    assertThat(backUp().err()).contains("1 records and 7 files");
    succeed("restore", "--dir", fresh, backup);

    assertThat(filesOf(fresh)).hasSize(7).isEqualTo(filesOf(dir));
    assertThat(fresh.resolve("datapacks/large.zip")).hasBinaryContent(large);
    assertThat(noteOf(fresh)).isEqualTo(RecordBytes.of("then"));
    assertThat(Files.size(fresh.resolve("sojourn.db"))).isLessThan(large.length);
    assertThat(fresh).isDirectoryNotContaining("glob:**/.unfinished*");
  }

  @Test
  void aRestoreOverAServerCanBeUndone() throws IOException {
    Map<String, RecordBytes> then = filesOf(dir);
    backUp();
    Files.delete(dir.resolve("Sojourn.yaml"));
    write("sojourn.yml", "server: {port: 2}");
    write(ROOM, "a wider porch");
    write("datapacks/new/pack.mcmeta", "{}");
    save(dir, RecordStore.DEFAULT_SERVER, "now");
    Map<String, RecordBytes> now = filesOf(dir);

    String out = succeed("restore", "--dir", dir, backup).out();
    assertThat(filesOf(dir)).isEqualTo(then);
    assertThat(dir.resolve("datapacks/new")).doesNotExist();
    assertThat(noteOf(dir)).isEqualTo(RecordBytes.of("then"));

    String kept = out.replaceAll("(?s).*replaced is in \\V*(replaced-\\w+\\.db).*", "$1");
    Path backupFolder = Files.move(dir.resolve("backups"), root.resolve("shelf"));
    succeed("restore", "--dir", dir, backupFolder.resolve(kept));
    assertThat(filesOf(dir)).isEqualTo(now);
    assertThat(noteOf(dir)).isEqualTo(RecordBytes.of("now"));
  }

  @Test
  void aRestoreOfTheDataAloneLeavesTheFiles() throws IOException {
    backUp();
    write(ROOM, "a wider porch");
    save(dir, RecordStore.DEFAULT_SERVER, "now");

    succeed("restore", "--data-only", "--dir", dir, backup);

    assertThat(dir.resolve(ROOM)).hasContent("a wider porch");
    assertThat(noteOf(dir)).isEqualTo(RecordBytes.of("then"));
  }

  @Test
  void aRestoreThatIsRefusedChangesNoFile() throws IOException {
    backUp();
    write(ROOM, "a wider porch");
    Map<String, RecordBytes> before = filesOf(dir);

    try (SqlRecordStore running =
        SqlRecordStore.sqlite(dir.resolve("sojourn.db"), RecordStore.DEFAULT_SERVER)) {
      assertThat(CliResult.of("restore", "--dir", dir, backup).err()).startsWith("Another server");
    }

    assertThat(filesOf(dir)).isEqualTo(before);
  }

  @Test
  void anotherServerOfTheDatabaseKeepsItsOwnFiles() throws IOException {
    save(dir, "west", "west's");
    backUp();
    Path west = Files.createDirectories(root.resolve("west"));
    Files.writeString(west.resolve("sojourn.yml"), "storage: {server-name: west}");

    assertThat(succeed("restore", "--dir", west, backup).out()).contains("server \"main\"");

    assertThat(filesOf(west)).containsOnlyKeys("sojourn.yml");
  }

  @Test
  void aRestoreNeverWritesThroughALink() throws IOException {
    backUp();
    Path elsewhere = Files.move(dir.resolve("datapacks/studio"), root.resolve("elsewhere"));
    Files.createSymbolicLink(dir.resolve("datapacks/studio"), elsewhere);
    write(ROOM, "a wider porch");

    succeed("restore", "--dir", dir, backup);

    assertThat(dir.resolve(ROOM)).hasContent("a porch");
    assertThat(elsewhere.resolve("data/mine/structure/porch.nbt")).hasContent("a wider porch");
  }

  @Test
  void aConfigThatOnlyItsOwnerMayReadStaysSo() throws IOException {
    var secret = PosixFilePermissions.fromString("rw-------");
    Files.setPosixFilePermissions(dir.resolve("Sojourn.yaml"), secret);
    backUp();
    succeed("restore", "--dir", root.resolve("fresh"), backup);

    assertThat(Files.getPosixFilePermissions(backup)).isEqualTo(secret);
    assertThat(Files.getPosixFilePermissions(root.resolve("fresh/Sojourn.yaml"))).isEqualTo(secret);
  }

  @Test
  void aBackupWithAPathThatLeavesTheFolderIsRefused() throws SQLException {
    backUp();
    alterBackup("INSERT INTO sojourn_file VALUES ('lang/../../../stray', 0, x'01')");

    CliResult refused = CliResult.of("restore", "--dir", root.resolve("fresh"), backup);

    assertThat(refused.exit()).isOne();
    assertThat(refused.err()).contains("outside the server's folder").hasLineCount(1);
    assertThat(root.resolve("stray")).doesNotExist();
    assertThat(root.resolve("fresh")).isEmptyDirectory();
  }

  /** A backup of 0.1.0 is a database of that version, with no more tables. */
  @Test
  void aBackupOfTheFirstReleaseRestoresItsDataAndLeavesTheFiles() throws IOException {
    Path stored = Path.of(System.getProperty("sojourn.root"), "e2e/stored/0.1.0/sojourn.db");
    Files.copy(stored, backup);
    Map<String, RecordBytes> before = filesOf(dir);

    assertThat(succeed("restore", "--dir", dir, backup).out()).contains("holds only data");

    assertThat(filesOf(dir)).isEqualTo(before);
    try (SqlRecordStore store =
        SqlRecordStore.sqlite(dir.resolve("sojourn.db"), RecordStore.DEFAULT_SERVER)) {
      assertThat(store.readServer("note").join()).isEmpty();
      assertThat(store.readServer("world").join()).isNotEmpty();
    }
  }

  private CliResult backUp() {
    return succeed("backup", "--dir", dir, backup);
  }

  private void alterBackup(String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + backup);
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(dir.resolve(path).getParent());
    Files.writeString(dir.resolve(path), text);
  }

  private static CliResult succeed(Object... arguments) {
    CliResult cliResult = CliResult.of(arguments);
    assertThat(cliResult.exit()).as(cliResult.err()).isZero();
    return cliResult;
  }

  private static void save(Path folder, String server, String note) {
    try (SqlRecordStore store = SqlRecordStore.sqlite(folder.resolve("sojourn.db"), server)) {
      store.commit(List.of(new RecordWrite.Put(NOTE, RecordBytes.of(note)))).join();
    }
  }

  private static RecordBytes noteOf(Path folder) {
    try (SqlRecordStore store =
        SqlRecordStore.sqlite(folder.resolve("sojourn.db"), RecordStore.DEFAULT_SERVER)) {
      return store.readServer("note").join().get(NOTE);
    }
  }

  /** All but the database and what a restore keeps. */
  private static Map<String, RecordBytes> filesOf(Path folder) throws IOException {
    Map<String, RecordBytes> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        String name = folder.toUri().relativize(file.toUri()).toString();
        if (!name.matches("sojourn\\.db.*|storage\\.txt|backups/.*")) {
          files.put(name, RecordBytes.of(Files.readAllBytes(file)));
        }
      }
    }
    return files;
  }
}
