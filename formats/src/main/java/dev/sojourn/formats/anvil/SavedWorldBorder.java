package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A dimension's world border as the game saved it.
 *
 * @param size the length of a side, in blocks
 */
public record SavedWorldBorder(double centreX, double centreZ, double size) {
  /** The game's default border, which is the largest possible. */
  public static final SavedWorldBorder WIDEST = new SavedWorldBorder(0, 0, 59_999_968);

  private static final Logger LOG = LoggerFactory.getLogger(SavedWorldBorder.class);

  /** From 26.1, and from 1.21.9. Before that the border is in {@code level.dat}. */
  private static final List<String> FILES =
      List.of("data/minecraft/world_border.dat", "data/world_border.dat");

  private static final int NETHER_SCALE = 8;

  /** Whether the whole of a block's column lies inside. */
  public boolean contains(BlockPos block) {
    double reach = (size - 1) / 2;
    return Math.abs(block.x() + 0.5 - centreX) <= reach
        && Math.abs(block.z() + 0.5 - centreZ) <= reach;
  }

  /** Whether any part of a chunk lies inside. */
  public boolean reaches(ChunkPos chunk) {
    double reach = size / 2 + 8;
    return Math.abs(chunk.minBlockX() + 8 - centreX) < reach
        && Math.abs(chunk.minBlockZ() + 8 - centreZ) < reach;
  }

  /** The chunk inside the border that is nearest to a block. */
  ChunkPos chunkNearest(BlockPos block) {
    double reach = Math.max(0, size - 1) / 2;
    int x = (int) Math.floor(Math.clamp(block.x(), centreX - reach, centreX + reach));
    int z = (int) Math.floor(Math.clamp(block.z(), centreZ - reach, centreZ + reach));
    return new BlockPos(x, 0, z).chunk();
  }

  static SavedWorldBorder read(
      WorldFolderLayout layout, LevelData main, WorldEnvironment environment) {
    Path world = layout.worldFolder(environment);
    CompoundBinaryTag level =
        world.equals(layout.root()) ? main.level() : DatFileReader.level(world);
    // The game keeps one folder for all dimensions, and Bukkit one for each.
    boolean ownsFolder =
        layout.hasOwnWorldFolder(environment)
            || (level.contains("Bukkit.Version") && layout.regions().size() == 1);
    Stream<Path> files =
        Stream.concat(
                Stream.of(layout.dimensionFolder(environment)),
                ownsFolder ? Stream.of(world) : Stream.empty())
            .flatMap(folder -> FILES.stream().map(folder::resolve));
    // An older world has one border, whose centre the Nether scales as it does portals.
    int scale = environment == WorldEnvironment.NETHER && !ownsFolder ? NETHER_SCALE : 1;
    SavedWorldBorder border =
        DatFileReader.firstOf(files)
            .map(saved -> fromFile(saved, 1))
            .orElseGet(() -> fromLevel(level, scale));
    if (border.size() > 0 && Double.isFinite(border.centreX() + border.centreZ())) {
      return border;
    }
    LOG.warn("The border of {} in {} is damaged, so it is ignored", environment.id(), world);
    return WIDEST;
  }

  private static SavedWorldBorder fromFile(CompoundBinaryTag saved, int scale) {
    return new SavedWorldBorder(
        saved.getDouble("center_x") / scale,
        saved.getDouble("center_z") / scale,
        size(saved, "size", "lerp_target", "lerp_time"));
  }

  private static SavedWorldBorder fromLevel(CompoundBinaryTag level, int scale) {
    if (level.get("world_border") instanceof CompoundBinaryTag saved) {
      return fromFile(saved, scale);
    }
    return new SavedWorldBorder(
        level.getDouble("BorderCenterX") / scale,
        level.getDouble("BorderCenterZ") / scale,
        size(level, "BorderSize", "BorderSizeLerpTarget", "BorderSizeLerpTime"));
  }

  /** For a border that was saved while it was resizing, this is the smaller of its two sizes. */
  private static double size(CompoundBinaryTag saved, String now, String target, String timeLeft) {
    double size = Math.min(saved.getDouble(now, WIDEST.size()), WIDEST.size());
    return saved.getLong(timeLeft) > 0 ? Math.min(size, saved.getDouble(target, size)) : size;
  }
}
