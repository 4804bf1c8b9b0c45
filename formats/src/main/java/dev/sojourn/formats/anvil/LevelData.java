package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.block.WorldEnvironment;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.LongBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;

/**
 * The few values that Sojourn reads from {@code level.dat}. All of them are optional.
 *
 * @param level what the file holds under {@code Data}
 * @param generation the settings that the world was generated with
 */
record LevelData(CompoundBinaryTag level, CompoundBinaryTag generation) {
  /** From 26.1 the settings are in this file, which Paper keeps in each dimension's folder. */
  private static final String SETTINGS = "data/minecraft/world_gen_settings.dat";

  static LevelData read(Path root) {
    CompoundBinaryTag level = DatFileReader.level(root);
    Stream<Path> settings =
        Stream.of(root, root.resolve("dimensions/minecraft/overworld"))
            .map(folder -> folder.resolve(SETTINGS));
    return new LevelData(
        level,
        level.get("WorldGenSettings") instanceof CompoundBinaryTag inside
            ? inside
            : DatFileReader.firstOf(settings).orElse(CompoundBinaryTag.empty()));
  }

  Optional<Long> seed() {
    return longField(generation, "seed").or(() -> longField(level, "RandomSeed"));
  }

  /** The id of a dimension's type, or in older worlds the type itself. */
  Optional<BinaryTag> dimensionType(WorldEnvironment environment) {
    return Optional.ofNullable(
        generation
            .getCompound("dimensions")
            .getCompound(NamespacedIds.withNamespace(environment.id()))
            .get("type"));
  }

  /** The names of the datapacks in the list {@code Enabled} or {@code Disabled}, lowest first. */
  List<String> packs(String list) {
    return level.getCompound("DataPacks").getList(list).stream()
        .flatMap(
            name -> name instanceof StringBinaryTag text ? Stream.of(text.value()) : Stream.empty())
        .toList();
  }

  Optional<BlockPos> spawn() {
    CompoundBinaryTag spawn = level.getCompound("spawn");
    int[] pos = spawn.getIntArray("pos");
    if (pos.length == 3) {
      return NamespacedIds.withoutDefaultNamespace(spawn.getString("dimension", "overworld"))
              .equals("overworld")
          ? Optional.of(new BlockPos(pos[0], pos[1], pos[2]))
          : Optional.empty();
    }
    return level.get("SpawnX") == null
        ? Optional.empty()
        : Optional.of(
            new BlockPos(level.getInt("SpawnX"), level.getInt("SpawnY"), level.getInt("SpawnZ")));
  }

  private static Optional<Long> longField(CompoundBinaryTag compound, String name) {
    return compound.get(name) instanceof LongBinaryTag number
        ? Optional.of(number.value())
        : Optional.empty();
  }
}
