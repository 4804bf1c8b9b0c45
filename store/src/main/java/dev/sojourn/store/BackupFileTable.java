package dev.sojourn.store;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.jdbi.v3.core.Handle;

/**
 * The table in which a backup holds files of the server's folder. No live database has it.
 *
 * <p>A path is stored as in a URI, which keeps a name's bytes whatever the locale: a backup that
 * cron runs often has none.
 */
final class BackupFileTable {
  private static final int PART_BYTES = 1 << 20;

  private BackupFileTable() {}

  /** Adds the table with these files, which lie below the folder, in the handle's transaction. */
  static void write(Handle backup, Path folder, List<Path> files) throws IOException {
    backup.execute(
        "CREATE TABLE sojourn_file (path TEXT NOT NULL, part INTEGER NOT NULL, body BLOB, PRIMARY KEY (path, part))");
    for (Path file : files) {
      String path = folder.toUri().relativize(file.toUri()).toString();
      try (InputStream in = Files.newInputStream(file)) {
        byte[] body;
        int part = 0;
        do {
          body = in.readNBytes(PART_BYTES);
          backup.execute("INSERT INTO sojourn_file VALUES (?, ?, ?)", path, part++, body);
        } while (body.length == PART_BYTES);
      } catch (NoSuchFileException deleted) {
        // A running server replaces a room through a temporary file.
      }
    }
  }

  static boolean isIn(Handle backup) {
    return backup
        .select("SELECT name FROM sqlite_master WHERE name = 'sojourn_file'")
        .mapTo(String.class)
        .findOne()
        .isPresent();
  }

  /** Writes the files into an empty folder. */
  static void unpack(Handle backup, Path folder) throws IOException, SQLException {
    try (Statement reading = backup.getConnection().createStatement();
        ResultSet row =
            reading.executeQuery("SELECT path, body FROM sojourn_file ORDER BY path, part")) {
      while (row.next()) {
        Path file = resolve(folder.toAbsolutePath().normalize(), row.getString(1));
        byte[] body = row.getBytes(2);
        PendingSqliteFile.makeFolderOf(file);
        Files.write(file, body == null ? new byte[0] : body, CREATE, APPEND);
      }
    }
  }

  /** Leaves only the data. */
  static void drop(Handle copy) {
    if (isIn(copy)) {
      copy.execute("DROP TABLE sojourn_file");
      copy.execute("VACUUM");
    }
  }

  private static Path resolve(Path folder, String path) throws SQLException {
    try {
      Path file = Path.of(URI.create(folder.toUri() + path)).normalize();
      if (file.startsWith(folder) && !file.equals(folder)) {
        return file;
      }
    } catch (IllegalArgumentException malformed) {
      throw new SQLException("a file in it has a name that this system does not allow", malformed);
    }
    throw new SQLException("a file in it lies outside the server's folder");
  }
}
