package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.ChunkPos;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The position of a region file: a square of 32 by 32 chunks. */
public record RegionPos(int x, int z) {
  public static final int CHUNKS = 1024;

  // Six digits reach well past the world's edge, and keep every block coordinate inside an int.
  private static final String NUMBER = "(0|-?[1-9][0-9]{0,5})";
  private static final Pattern FILE_NAME =
      Pattern.compile("r\\." + NUMBER + "\\." + NUMBER + "\\.mca");

  public static RegionPos containing(ChunkPos chunk) {
    return new RegionPos(chunk.x() >> 5, chunk.z() >> 5);
  }

  static Optional<RegionPos> ofFileName(String name) {
    Matcher match = FILE_NAME.matcher(name);
    return match.matches()
        ? Optional.of(
            new RegionPos(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2))))
        : Optional.empty();
  }

  /** A chunk's place in its region's header. */
  public static int slot(ChunkPos chunk) {
    return (chunk.z() & 31) << 5 | (chunk.x() & 31);
  }

  public ChunkPos chunk(int slot) {
    return new ChunkPos(x << 5 | (slot & 31), z << 5 | slot >> 5);
  }

  /** All of its chunks, stored or not. */
  public List<ChunkPos> chunks() {
    ChunkPos[] chunks = new ChunkPos[CHUNKS];
    Arrays.setAll(chunks, this::chunk);
    return Arrays.asList(chunks);
  }

  public String fileName() {
    return "r." + x + "." + z + ".mca";
  }
}
