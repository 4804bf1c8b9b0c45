package dev.sojourn.formats.anvil;

import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Lists the files in a user's world folders. */
final class FolderListing {
  private FolderListing() {}

  /** The entries of a folder, sorted by name; empty if there is no such folder. */
  static List<Path> children(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      throw new InputException("Cannot list the folder " + folder + ". Check its permissions.", e);
    }
  }

  /** Whether a folder holds region files, including the format from before 1.2. */
  static boolean hasRegionFiles(Path folder) {
    return Files.isReadable(folder)
        && children(folder).stream()
            .anyMatch(file -> RegionPos.ofFileName(name(file).replace(".mcr", ".mca")).isPresent());
  }

  /** The last part of a path; empty for the root. */
  static String name(Path path) {
    return Objects.toString(path.getFileName(), "");
  }
}
