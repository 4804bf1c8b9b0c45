package dev.sojourn.formats.anvil;

import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the game's {@code .dat} files. A damaged one is reported, and counts as missing. */
final class DatFileReader {
  private static final Logger LOG = LoggerFactory.getLogger(DatFileReader.class);

  private DatFileReader() {}

  /** What a world folder's {@code level.dat} holds under {@code Data}. */
  static CompoundBinaryTag level(Path root) {
    return load(root.resolve("level.dat"))
        .or(() -> load(root.resolve("level.dat_old")))
        .orElse(CompoundBinaryTag.empty())
        .getCompound("Data");
  }

  /** What the first of these files that exists holds under {@code data}. */
  static Optional<CompoundBinaryTag> firstOf(Stream<Path> files) {
    return files
        .flatMap(file -> load(file).stream())
        .findFirst()
        .map(root -> root.getCompound("data"));
  }

  private static Optional<CompoundBinaryTag> load(Path file) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (InputStream stored = Files.newInputStream(file)) {
      ChunkBuffer buffer = new ChunkBuffer(() -> {});
      int length = buffer.fill(new GZIPInputStream(stored));
      return Optional.of(new NbtCursor(buffer.bytes(), length).readTree());
    } catch (IOException | MalformedDataException e) {
      LOG.warn("{} is damaged, so it is ignored", file);
      return Optional.empty();
    }
  }
}
