package dev.sojourn.store;

import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;

/**
 * Copies a database of any kind to a SQLite file, and such a file into a database of any kind. Each
 * method blocks. On failure it throws {@link InputException} and has changed no data.
 */
public final class BackupService {
  private static final String LOG = "-wal";
  private static final String LOG_INDEX = "-shm";

  private final StorageConfig settings;
  private final Path sqliteFile;
  private final Optional<String> password;

  /** Works on the database that {@link SqlRecordStore#open} would use with the same arguments. */
  public BackupService(StorageConfig settings, Path sqliteFile) {
    this(settings, sqliteFile, StorageConfig.password());
  }

  BackupService(StorageConfig settings, Path sqliteFile, Optional<String> password) {
    this.settings = settings;
    this.sqliteFile = sqliteFile;
    this.password = password;
  }

  /**
   * Writes a consistent snapshot of the data to a new file. It does not block running servers.
   *
   * @param config may hold a secret, so the backup can be read only by those who can read this
   * @param files of the server's folder, to go into the backup too
   * @return the count of records
   */
  public long write(Path backup, Path config, List<Path> files) {
    requireAbsent(backup);
    if (settings.isSqlite() && Files.notExists(sqliteFile)) {
      throw new InputException(
          "There is no database %s. Name a server's folder with --dir.".formatted(sqliteFile));
    }
    try (Handle source = connect();
        PendingSqliteFile draft = new PendingSqliteFile(backup)) {
      if (!settings.isSqlite()) {
        // A transaction on SQLite is already a snapshot.
        source.setTransactionIsolationLevel(TransactionIsolationLevel.REPEATABLE_READ);
      }
      long records = source.inTransaction(draft::copy);
      draft.addFiles(Objects.requireNonNull(sqliteFile.toAbsolutePath().getParent()), files);
      draft.takePermissionsOf(config);
      draft.publish();
      return records;
    } catch (IOException | SQLException | JdbiException failure) {
      throw failure("back up " + name() + " to " + backup, failure);
    }
  }

  /**
   * Replaces all the data with a backup's, unless a server is using it.
   *
   * @param safetyCopy a new file for what is replaced, which is not made if there is nothing to
   *     keep
   */
  public void restore(Path backup, Path safetyCopy) {
    requireAbsent(safetyCopy);
    requireFile(backup);
    try (PendingSqliteFile restored = new PendingSqliteFile(sqliteFile)) {
      restored.load(backup);
      requireThisServer(restored, backup);
      if (settings.isSqlite()) {
        replaceFile(restored, safetyCopy);
      } else {
        replaceRows(restored, safetyCopy);
      }
    } catch (IOException | SQLException | JdbiException failure) {
      throw failure("restore " + backup + " to " + name(), failure);
    }
    new StorageMarkerFile(sqliteFile, settings).write();
  }

  /**
   * Writes the files that a backup holds into an empty folder.
   *
   * @return false if it holds only data, as those of 0.1.0 do
   */
  public static boolean unpackFiles(Path backup, Path folder) throws IOException {
    requireFile(backup);
    try (Handle source = Jdbi.open(PendingSqliteFile.readOnly(backup))) {
      boolean hasFiles = BackupFileTable.isIn(source);
      if (hasFiles) {
        BackupFileTable.unpack(source, folder);
      }
      return hasFiles;
    } catch (SQLException | JdbiException unreadable) {
      throw PendingSqliteFile.damaged(backup, unreadable);
    }
  }

  /** Where both exist, and the system has POSIX permissions. The owner may always write. */
  public static void copyPermissions(Path from, Path to) throws IOException {
    if (Files.exists(from)
        && Files.exists(to)
        && to.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Set<PosixFilePermission> permissions =
          EnumSet.of(PosixFilePermission.OWNER_READ, PosixFilePermission.OWNER_WRITE);
      permissions.addAll(Files.getPosixFilePermissions(from));
      Files.setPosixFilePermissions(to, permissions);
    }
  }

  /** Whether a database server holds anyone's records. It gets its tables if it has none. */
  public boolean hasRecords() {
    RemoteDatabase.open(settings.url().orElseThrow(), settings.user(), password).close();
    try (Handle database = connect()) {
      return database
          .select("SELECT kind FROM sojourn_record LIMIT 1")
          .mapTo(String.class)
          .findOne()
          .isPresent();
    } catch (JdbiException failure) {
      throw failure("read " + name(), failure);
    }
  }

  /** A player's records name the server that has their run, so it cannot take another name. */
  private void requireThisServer(PendingSqliteFile restored, Path backup) {
    try (Handle handle = restored.open()) {
      List<String> servers = DatabaseCopier.serversOf(handle);
      if (!servers.contains(settings.server())) {
        throw new InputException(
            "%s holds nothing of the server \"%s\". Set storage.server-name to one that it does hold: %s."
                .formatted(
                    backup,
                    settings.server(),
                    servers.isEmpty() ? "there is none" : String.join(", ", servers)));
      }
    }
  }

  /** The old database is kept byte for byte and never opened, since it may be damaged. */
  private void replaceFile(PendingSqliteFile restored, Path safetyCopy) throws IOException {
    try (DatabaseFileLock lock = DatabaseFileLock.on(sqliteFile)) {
      for (String suffix : List.of("", LOG)) {
        if (Files.exists(beside(sqliteFile, suffix))) {
          PendingSqliteFile.makeFolderOf(safetyCopy);
          PendingSqliteFile.force(
              Files.copy(beside(sqliteFile, suffix), beside(safetyCopy, suffix)));
          PendingSqliteFile.forceFolderOf(safetyCopy);
        }
      }
      // Otherwise SQLite would replay the old write-ahead log into the new file.
      Files.deleteIfExists(beside(sqliteFile, LOG));
      Files.deleteIfExists(beside(sqliteFile, LOG_INDEX));
      restored.publish();
    }
  }

  private void replaceRows(PendingSqliteFile restored, Path safetyCopy)
      throws IOException, SQLException {
    DatabaseUrl url = settings.url().orElseThrow();
    RemoteDatabase.open(url, settings.user(), password).close();
    try (Handle source = restored.open();
        Handle target = connect();
        PendingSqliteFile replaced = new PendingSqliteFile(safetyCopy)) {
      source.begin();
      target.begin();
      try {
        LeaseTable.fenceOutAll(target, url.dialect(), "the servers that are using " + name());
        if (replaced.copy(target) > 0) {
          replaced.publish();
        }
        DatabaseCopier.replace(source, target);
        target.commit();
      } finally {
        source.rollback();
        if (target.isInTransaction()) {
          target.rollback();
        }
      }
    }
  }

  private Handle connect() {
    if (settings.isSqlite()) {
      return Jdbi.open(PendingSqliteFile.readOnly(sqliteFile));
    }
    DatabaseUrl url = settings.url().orElseThrow();
    try {
      return Jdbi.open(RemoteDatabase.source(url, settings.user(), password));
    } catch (SQLException | JdbiException failure) {
      throw RemoteDatabase.refusal(url, failure, password.isPresent());
    }
  }

  /** How to call the database in a message. It holds no secret. */
  public String name() {
    return settings.url().map(Object::toString).orElse(sqliteFile.toString());
  }

  private static void requireFile(Path backup) {
    if (!Files.isRegularFile(backup)) {
      throw new InputException("There is no file " + backup + ".");
    }
  }

  private static void requireAbsent(Path file) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new InputException(file + " exists, and a backup never replaces a file.");
    }
  }

  private static Path beside(Path database, String suffix) {
    return database.resolveSibling(database.getFileName() + suffix);
  }

  /** What to tell the owner of an attempt, such as "back up the server", that failed. */
  public static InputException failure(String attempt, Exception failure) {
    String reason =
        failure instanceof AccessDeniedException
            ? "permission is denied for "
            : failure instanceof FileAlreadyExistsException
                ? "a file is in the way: "
                : failure instanceof FileSystemLoopException ? "links form a loop at " : "";
    return new InputException(
        "Cannot %s: %s%s".formatted(attempt, reason, DatabaseConnection.reason(failure)), failure);
  }
}
