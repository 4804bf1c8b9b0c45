package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.HeightRange;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.DatapackFile;
import dev.sojourn.formats.datapack.DatapackStack;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The heights and biomes that a world's own datapacks define. Chunks can be served without them, so
 * an unreadable pack or file is only a warning.
 */
public final class WorldDatapacks {
  private static final Logger LOG = LoggerFactory.getLogger(WorldDatapacks.class);

  private final LevelData level;
  private final DatapackStack packs;

  WorldDatapacks(Path root, LevelData level) {
    List<String> enabled = level.packs("Enabled");
    List<String> disabled = level.packs("Disabled");
    // As in the game, a pack that neither list names is new, and goes on top.
    Comparator<Path> lowestFirst =
        Comparator.<Path, Boolean>comparing(pack -> !enabled.contains(listedName(pack)))
            .thenComparingInt(pack -> enabled.indexOf(listedName(pack)));
    this.level = level;
    this.packs =
        new DatapackStack(
            FolderListing.children(root.resolve("datapacks")).stream()
                .filter(pack -> isPack(pack) && !disabled.contains(listedName(pack)))
                .sorted(lowestFirst)
                .flatMap(pack -> attempt(() -> Datapack.open(pack)).stream())
                .toList());
  }

  /** The height of a dimension's type, if the world or a pack defines that type. */
  public Optional<HeightRange> height(WorldEnvironment environment) {
    String id = NamespacedIds.withNamespace(environment.id());
    Optional<Optional<HeightRange>> fromPack =
        read("dimension", id, root -> heightOf(root.get("type")));
    if (fromPack.isPresent()) {
      return fromPack.get();
    }
    return switch (level.dimensionType(environment).orElse(null)) {
      case CompoundBinaryTag type when type.getInt("height") > 0 ->
          Optional.of(range(type.getInt("min_y"), type.getInt("height")));
      case StringBinaryTag type -> heightOfType(NamespacedIds.withNamespace(type.value()));
      case null, default -> heightOfType(id);
    };
  }

  /** Reads each biome that the packs define, by id. */
  public <T> Map<String, T> biomes(Function<ConfigNode, T> reader) {
    Map<String, T> biomes = new TreeMap<>();
    packs
        .documents("worldgen/biome")
        .forEach((id, file) -> read(file, reader).ifPresent(biome -> biomes.put(id, biome)));
    return biomes;
  }

  private Optional<HeightRange> heightOf(ConfigNode type) {
    return type.isSection() ? Optional.of(range(type)) : heightOfType(type.id().required());
  }

  private Optional<HeightRange> heightOfType(String id) {
    return read("dimension_type", id, WorldDatapacks::range);
  }

  private <T> Optional<T> read(String kind, String id, Function<ConfigNode, T> reader) {
    return Optional.ofNullable(packs.documents(kind).get(id)).flatMap(file -> read(file, reader));
  }

  private static <T> Optional<T> read(DatapackFile file, Function<ConfigNode, T> reader) {
    return attempt(() -> file.document().read(root -> reader.apply(root.skipKeyChecks())).value());
  }

  private static HeightRange range(ConfigNode type) {
    return range(
        type.get("min_y").integer(-2032, 2031).required(),
        type.get("height").integer(16, 4064).required());
  }

  private static HeightRange range(int minY, int height) {
    return new HeightRange(minY, minY + height - 1);
  }

  private static <T> Optional<T> attempt(Supplier<T> reading) {
    try {
      return Optional.of(reading.get());
    } catch (InputException unreadable) {
      LOG.warn("Part of the world's datapacks is ignored. {}", unreadable.getMessage());
      return Optional.empty();
    }
  }

  private static boolean isPack(Path path) {
    return Files.isDirectory(path)
        || FolderListing.name(path).toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  private static String listedName(Path pack) {
    return "file/" + FolderListing.name(pack);
  }
}
