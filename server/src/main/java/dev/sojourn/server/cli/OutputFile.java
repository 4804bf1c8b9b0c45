package dev.sojourn.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.formats.document.InputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** A file that the user asked for. Any failure to write it is an {@link InputException}. */
final class OutputFile implements AutoCloseable {
  /** As many as Linux follows before it calls them a loop. */
  private static final int MAX_LINKS = 40;

  private final Path path;
  private final OutputStream out;

  /** Makes the file and its folders, or empties it. */
  OutputFile(Path path) {
    this.path = path;
    try {
      Path folder = path.toAbsolutePath().getParent();
      if (folder != null && Files.notExists(folder)) {
        Files.createDirectories(resolve(folder, 0));
      }
      this.out = new BufferedOutputStream(Files.newOutputStream(path));
    } catch (IOException e) {
      throw failure(path, e);
    }
  }

  /** Refuses a path that leads into one of a world's folders, by whatever links. */
  static void requireOutside(Path path, List<Path> worldFolders) {
    for (Path folder : worldFolders) {
      if (destination(path).startsWith(destination(folder))) {
        throw new InputException(
            "%s is inside the world (%s), and Sojourn never writes there. Choose another place."
                .formatted(path, folder));
      }
    }
  }

  /** Where a file would really be written, though it and its folders may not exist yet. */
  static Path destination(Path path) {
    try {
      return resolve(path.toAbsolutePath(), 0);
    } catch (IOException e) {
      throw failure(path, e);
    }
  }

  void line(String text) {
    write((text + "\n").getBytes(UTF_8));
  }

  void write(byte[] bytes) {
    try {
      out.write(bytes);
    } catch (IOException e) {
      throw failure(path, e);
    }
  }

  @Override
  public void close() {
    try {
      out.close();
    } catch (IOException e) {
      throw failure(path, e);
    }
  }

  private static Path resolve(Path absolute, int links) throws IOException {
    Path parent = absolute.getParent();
    if (parent == null) {
      return absolute;
    }
    if (links > MAX_LINKS) {
      throw new IOException("its links form a loop");
    }
    Path here = resolve(parent, links).resolve(absolute.getFileName()).normalize();
    if (Files.isSymbolicLink(here)) {
      return resolve(here.resolveSibling(Files.readSymbolicLink(here)), links + 1);
    }
    // The real path has the disk's own letter case, where that does not matter.
    return Files.exists(here) ? here.toRealPath() : here;
  }

  private static InputException failure(Path path, IOException e) {
    String reason =
        switch (e) {
          case AccessDeniedException _ -> "permission denied";
          case FileSystemException refused ->
              Objects.requireNonNullElse(refused.getReason(), "there is no such folder");
          default -> String.valueOf(e.getMessage());
        };
    return new InputException("Cannot write " + path + ": " + reason + ".", e);
  }
}
