package dev.sojourn.store;

import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteDataSource;

/**
 * A SQLite file that is written in a temporary folder. It moves to its destination only once it is
 * complete and flushed to disk.
 */
final class PendingSqliteFile implements AutoCloseable {
  private final Path destination;
  private final Path tempFolder;
  private final Path file;

  PendingSqliteFile(Path destination) throws IOException {
    this.destination = destination;
    this.tempFolder = Files.createTempDirectory(makeFolderOf(destination), ".unfinished");
    this.file = tempFolder.resolve("draft.db");
  }

  /** Connections that can neither make the file nor change it. */
  static SQLiteDataSource readOnly(Path database) {
    SQLiteDataSource source = new SQLiteDataSource();
    source.setReadOnly(true);
    source.setUrl("jdbc:sqlite:" + database.toAbsolutePath().toUri());
    return source;
  }

  /**
   * Fills it with what a transaction sees, and returns the count of records. It keeps the source's
   * schema, so that the Sojourn that wrote the data can restore it.
   */
  long copy(Handle transaction) throws SQLException {
    String schema = DatabaseCopier.schemaOf(transaction);
    if (!SchemaMigrator.create(SqliteDatabase.source(file), schema)) {
      throw new InputException(
          "The database has schema %s, which is not this version's. Back it up with the Sojourn that last ran on it."
              .formatted(schema));
    }
    try (Handle draft = open()) {
      return draft.inTransaction(writing -> DatabaseCopier.replace(transaction, writing));
    }
  }

  void addFiles(Path folder, List<Path> files) throws IOException {
    try (Handle draft = open()) {
      draft.useTransaction(writing -> BackupFileTable.write(writing, folder, files));
    }
  }

  void takePermissionsOf(Path other) throws IOException {
    BackupService.copyPermissions(other, file);
  }

  /** Fills it with a backup's data, which it checks and brings up to this version's schema. */
  void load(Path backup) {
    try (Handle source = Jdbi.open(readOnly(backup))) {
      DatabaseCopier.schemaOf(source);
      source.execute("VACUUM INTO ?", file.toString());
      try (Handle draft = open()) {
        BackupFileTable.drop(draft);
      }
      SchemaMigrator.migrate(SqliteDatabase.source(file), SqlDialect.SQLITE, backup.toString());
    } catch (JdbiException | FlywayException unreadable) {
      throw damaged(backup, unreadable);
    }
  }

  static InputException damaged(Path backup, Exception unreadable) {
    return new InputException(
        "%s is damaged, or is no backup of Sojourn's: %s"
            .formatted(backup, DatabaseConnection.reason(unreadable)),
        unreadable);
  }

  Handle open() {
    return Jdbi.open(SqliteDatabase.source(file));
  }

  /** Moves the file to its destination atomically. */
  void publish() throws IOException {
    try (Handle draft = open()) {
      // Without a write-ahead log it is a single file, and can be read from a read-only disk.
      draft.select("PRAGMA journal_mode = DELETE").mapTo(String.class).one();
    }
    force(file);
    Files.move(file, destination, StandardCopyOption.ATOMIC_MOVE);
    forceFolderOf(destination);
  }

  static Path makeFolderOf(Path file) throws IOException {
    Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return folder;
  }

  static void force(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.force(true);
    }
  }

  /**
   * Flushes a file's folder so that its name survives a power cut, where the system allows that.
   */
  static void forceFolderOf(Path file) throws IOException {
    if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      try (FileChannel folder = FileChannel.open(makeFolderOf(file), StandardOpenOption.READ)) {
        folder.force(true);
      }
    }
  }

  @Override
  public void close() throws IOException {
    List<Path> tempFiles;
    try (Stream<Path> files = Files.list(tempFolder)) {
      tempFiles = files.toList();
    }
    for (Path tempFile : tempFiles) {
      Files.delete(tempFile);
    }
    Files.delete(tempFolder);
  }
}
