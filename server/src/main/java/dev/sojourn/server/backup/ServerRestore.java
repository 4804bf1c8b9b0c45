package dev.sojourn.server.backup;

import static dev.sojourn.server.backup.ServerBackup.contentFolders;
import static dev.sojourn.server.backup.ServerBackup.storageOf;

import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.store.BackupService;
import dev.sojourn.store.StorageConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * Restores a stopped server from a backup, and keeps a copy of everything that this replaces. Every
 * check that can refuse the restore runs before anything is changed.
 */
public final class ServerRestore {
  private static final String UNUSED_CONFIG = ServerFolder.CONFIG + ".from-backup";

  private final ServerFolder folder;
  private final Path backup;
  private final Path kept;
  private final Consumer<String> notes;

  /**
   * @param kept a new file for the replaced data. The replaced files go in a folder beside it.
   * @param notes is given what the owner should know of the result, a line at a time
   */
  public ServerRestore(ServerFolder folder, Path backup, Path kept, Consumer<String> notes) {
    this.folder = folder;
    this.backup = backup;
    this.kept = kept;
    this.notes = notes;
  }

  /** Restores only the database, and leaves the owner's files as they are. */
  public void dataOnly() {
    restoreData(storageOf(folder));
  }

  public void everything() {
    folder.create();
    try {
      Path unpacked = Files.createTempDirectory(folder.root(), ".unfinished");
      try {
        if (Files.isDirectory(filesBeside(backup))) {
          restoreWith(new ServerFolder(filesBeside(backup)));
        } else if (BackupService.unpackFiles(backup, unpacked)) {
          ServerFolder saved = new ServerFolder(unpacked);
          BackupService.copyPermissions(backup, saved.config());
          restoreWith(saved);
        } else {
          dataOnly();
          notes.accept("The backup holds only data, so the config, packs and messages stay.");
        }
      } finally {
        FileTrees.delete(unpacked);
      }
    } catch (IOException failure) {
      throw BackupService.failure("restore " + backup + " to " + folder.root(), failure);
    }
  }

  private void restoreWith(ServerFolder saved) throws IOException {
    StorageConfig savedStorage = storageOf(saved);
    StorageConfig currentStorage =
        Files.exists(folder.config()) ? storageOf(folder) : requireUnused(savedStorage);
    if (!currentStorage.server().equals(savedStorage.server())) {
      restoreData(currentStorage);
      notes.accept(
          "The backup's files are those of the server \"%s\", so this one's stay."
              .formatted(savedStorage.server()));
      return;
    }
    // A config that names another database is how an owner moves to that database.
    boolean takesConfig = currentStorage.equals(savedStorage) && Files.exists(saved.config());
    List<Path> changed = differences(saved, takesConfig);
    keepFilesAndRestoreData(currentStorage, !changed.isEmpty());
    try {
      for (Path entry : changed) {
        FileTrees.delete(folder.root().resolve(entry));
      }
      for (Path entry : changed) {
        FileTrees.copy(saved.root().resolve(entry), folder.root().resolve(entry));
      }
      if (!takesConfig && Files.exists(saved.config())) {
        Path unused = folder.root().resolve(UNUSED_CONFIG);
        FileTrees.delete(unused);
        FileTrees.copy(saved.config(), unused);
        notes.accept("The config stays, since it names other storage. The backup's is " + unused);
      }
    } catch (IOException failure) {
      throw new InputException(
          "The data is restored, but not all of the files: %s. Mend that, and restore again."
              .formatted(failure),
          failure);
    }
  }

  /**
   * Refuses a backup whose config names a database server that holds data. Someone who only wants
   * to look into a backup must not roll a live database back.
   */
  private StorageConfig requireUnused(StorageConfig storage) {
    BackupService backups = new BackupService(storage, folder.database());
    if (!storage.isSqlite() && backups.hasRecords()) {
      throw new InputException(
          "The backup's config names the database %s, which holds data. To replace that data, first put a %s in %s with the same storage section. For a copy in SQLite, give it only storage.server-name: %s."
              .formatted(backups.name(), ServerFolder.CONFIG, folder.root(), storage.server()));
    }
    return storage;
  }

  /**
   * Each pack, language file, add-on and config that is not as in the backup, relative to the
   * folder. The rest is not touched, so a link to a pack that has not changed stays a link.
   */
  private List<Path> differences(ServerFolder saved, boolean withConfig) throws IOException {
    SortedSet<Path> entries = new TreeSet<>();
    for (ServerFolder side : List.of(folder, saved)) {
      if (withConfig) {
        entries.add(side.config().getFileName());
      }
      for (Path content : contentFolders(side)) {
        for (Path child : FileTrees.children(content)) {
          entries.add(content.getFileName().resolve(child.getFileName()));
        }
      }
    }
    for (Path entry : List.copyOf(entries)) {
      if (FileTrees.match(folder.root().resolve(entry), saved.root().resolve(entry))) {
        entries.remove(entry);
      }
    }
    return List.copyOf(entries);
  }

  private void keepFilesAndRestoreData(StorageConfig storage, boolean filesChange)
      throws IOException {
    Path keptFiles = filesBeside(kept);
    List<Path> files = filesChange ? ServerBackup.filesOf(folder) : List.of();
    if (files.isEmpty()) {
      restoreData(storage);
      return;
    }
    if (Files.exists(keptFiles)) {
      throw new InputException(keptFiles + " exists, and a restore never replaces what it kept.");
    }
    try {
      for (Path file : files) {
        FileTrees.copy(file, keptFiles.resolve(folder.root().relativize(file)));
      }
      restoreData(storage);
    } catch (IOException | InputException refused) {
      FileTrees.delete(keptFiles);
      throw refused;
    }
    notes.accept("The config, packs, messages and add-ons as they were are in " + keptFiles);
  }

  private void restoreData(StorageConfig storage) {
    new BackupService(storage, folder.database()).restore(backup, kept);
    notes.accept("Restored " + backup);
    if (Files.exists(kept)) {
      notes.accept("What it replaced is in " + kept);
    }
  }

  /** A replaced database may be damaged, so its files are kept beside it and not in it. */
  private static Path filesBeside(Path database) {
    return database.resolveSibling(database.getFileName() + "-files");
  }
}
