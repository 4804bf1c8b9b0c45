package dev.sojourn.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;

/**
 * Keeps a second server from opening a SQLite file. The system frees the lock if this one is
 * killed.
 */
final class DatabaseFileLock implements AutoCloseable {
  private final FileChannel channel;

  private DatabaseFileLock(FileChannel channel) {
    this.channel = channel;
  }

  /** Locks a file beside the database: SQLite has its own use for locks on the database itself. */
  static DatabaseFileLock on(Path database) {
    Path file = database.resolveSibling(database.getFileName() + ".lock");
    try {
      FileChannel channel = FileChannel.open(file, CREATE, WRITE);
      if (tryLock(channel)) {
        return new DatabaseFileLock(channel);
      }
      channel.close();
    } catch (IOException failure) {
      throw new InputException(
          "Cannot write " + file + ". Check that its folder exists and may be written to.",
          failure);
    }
    throw new InputException(
        "Another server is using " + database + ". Stop it, or give this one its own folder.");
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldByThisProcess) {
      return false;
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
