package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Ids;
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
import net.kyori.adventure.nbt.LongBinaryTag;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The little that Sojourn takes from {@code level.dat}. A world can do without any of it. */
record LevelData(Optional<BlockPos> spawn, Optional<Long> seed) {
  private static final Logger LOG = LoggerFactory.getLogger(LevelData.class);

  /** From 26.1 the seed is in this file, which Paper keeps in each dimension's folder. */
  private static final String SETTINGS = "data/minecraft/world_gen_settings.dat";

  static LevelData read(Path root) {
    CompoundBinaryTag level =
        load(root.resolve("level.dat"))
            .or(() -> load(root.resolve("level.dat_old")))
            .orElse(CompoundBinaryTag.empty())
            .getCompound("Data");
    return new LevelData(
        spawn(level),
        longField(level.getCompound("WorldGenSettings"), "seed")
            .or(() -> longField(level, "RandomSeed"))
            .or(() -> seedFromSettings(root)));
  }

  private static Optional<BlockPos> spawn(CompoundBinaryTag level) {
    CompoundBinaryTag spawn = level.getCompound("spawn");
    int[] pos = spawn.getIntArray("pos");
    if (pos.length == 3) {
      return Ids.brief(spawn.getString("dimension", "overworld")).equals("overworld")
          ? Optional.of(new BlockPos(pos[0], pos[1], pos[2]))
          : Optional.empty();
    }
    return level.get("SpawnX") == null
        ? Optional.empty()
        : Optional.of(
            new BlockPos(level.getInt("SpawnX"), level.getInt("SpawnY"), level.getInt("SpawnZ")));
  }

  private static Optional<Long> seedFromSettings(Path root) {
    return Stream.of(root, root.resolve("dimensions/minecraft/overworld"))
        .flatMap(folder -> load(folder.resolve(SETTINGS)).stream())
        .flatMap(settings -> longField(settings.getCompound("data"), "seed").stream())
        .findFirst();
  }

  private static Optional<Long> longField(CompoundBinaryTag compound, String name) {
    return compound.get(name) instanceof LongBinaryTag number
        ? Optional.of(number.value())
        : Optional.empty();
  }

  private static Optional<CompoundBinaryTag> load(Path file) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (InputStream stored = Files.newInputStream(file)) {
      Buffer buffer = new Buffer(() -> {});
      int length = buffer.fill(new GZIPInputStream(stored));
      return Optional.of(new NbtCursor(buffer.bytes(), length).readTree());
    } catch (IOException | MalformedDataException e) {
      LOG.warn("{} is damaged, so it is ignored", file);
      return Optional.empty();
    }
  }
}
