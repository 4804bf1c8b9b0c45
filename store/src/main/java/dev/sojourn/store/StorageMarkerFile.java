package dev.sojourn.store;

import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The {@code storage.txt} file in a server's folder, which records where its data is. Without it, a
 * change to the config would start an empty server that looks as if it had lost everything.
 */
final class StorageMarkerFile {
  private static final Logger LOG = LoggerFactory.getLogger(StorageMarkerFile.class);

  private final Path file;
  private final String currentLocation;

  StorageMarkerFile(Path sqliteFile, StorageConfig settings) {
    this.file = sqliteFile.resolveSibling("storage.txt");
    String database =
        settings.url().map(Object::toString).orElse(String.valueOf(sqliteFile.getFileName()));
    this.currentLocation = "%s as server \"%s\"".formatted(database, settings.server());
  }

  /**
   * Throws {@link InputException} if the data was in another database and has not been moved here.
   */
  void check(BooleanSupplier hasData) {
    String before = read();
    if (before.isEmpty() || before.equals(currentLocation)) {
      return;
    }
    if (!hasData.getAsBoolean()) {
      throw new InputException(
          "This server's data is in %s, but the config now names %s, where it has none. Nothing is lost. To move it, make a backup with the old settings and restore that with the new. To start as a new server, delete %s."
              .formatted(before, currentLocation, file));
    }
    LOG.warn(
        "This server's data was in {}. It now uses what it finds in {}", before, currentLocation);
  }

  /**
   * Refuses an empty database file, which SQLite would treat as new, deleting the log beside it.
   */
  void requireNotEmptied(Path sqliteFile) {
    if (read().equals(currentLocation)
        && Files.isRegularFile(sqliteFile)
        && sqliteFile.toFile().length() == 0) {
      throw new InputException(
          "The database %s is damaged: the file is empty. Restore it from a backup, or move it away to start afresh."
              .formatted(sqliteFile));
    }
  }

  void write() {
    try {
      if (!read().equals(currentLocation)) {
        Files.writeString(file, currentLocation + "\n");
      }
    } catch (IOException failure) {
      throw new InputException(
          "Cannot write " + file + ": " + DatabaseConnection.reason(failure), failure);
    }
  }

  private String read() {
    try {
      return Files.exists(file)
          ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8).strip()
          : "";
    } catch (IOException failure) {
      throw new InputException(
          "Cannot read " + file + ": " + DatabaseConnection.reason(failure), failure);
    }
  }
}
