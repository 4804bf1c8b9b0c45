package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.document.InputException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A saved world of 1.18 or later, in any usual layout. Safe on any thread; nothing to close. */
public final class WorldFolder {
  private final Map<WorldEnvironment, RegionFolder> dimensions =
      new EnumMap<>(WorldEnvironment.class);
  private final Map<WorldEnvironment, ChunkPos> startChunks = new EnumMap<>(WorldEnvironment.class);
  private final Map<WorldEnvironment, SavedWorldBorder> borders =
      new EnumMap<>(WorldEnvironment.class);
  private final WorldEnvironment mainEnvironment;
  private final LevelData level;
  private final Path root;
  private final List<Path> ownFolders;

  private WorldFolder(Path given) {
    WorldFolderLayout layout = WorldFolderLayout.find(given);
    this.root = layout.root();
    this.ownFolders = layout.ownFolders(given);
    this.mainEnvironment = layout.mainEnvironment();
    this.level = LevelData.read(layout.root());
    layout
        .regions()
        .forEach((environment, path) ->
            add(
                new RegionFolder(path, environment),
                SavedWorldBorder.read(layout, level, environment)));
  }

  /**
   * Opens a server's folder, a world's folder or a region folder. However large the world is, this
   * reads little more than one region file of each dimension.
   *
   * @throws InputException if there is no world there, or it is too old or has no finished chunks
   */
  public static WorldFolder open(Path folder) {
    return new WorldFolder(folder);
  }

  private void add(RegionFolder dimension, SavedWorldBorder border) {
    WorldEnvironment environment = dimension.environment();
    Optional<BlockPos> centre =
        environment == WorldEnvironment.OVERWORLD ? spawn() : Optional.empty();
    FinishedChunkSearch search =
        new FinishedChunkSearch(dimension, border.chunkNearest(centre.orElse(BlockPos.ORIGIN)));
    Optional<ChunkPos> found = search.found();
    if (found.isPresent()) {
      dimensions.put(environment, dimension);
      borders.put(environment, border);
      startChunks.put(environment, found.get());
    } else if (environment == mainEnvironment) {
      throw new InputException(search.explanation());
    }
  }

  /** The name of the world's folder. */
  public String name() {
    return FolderListing.name(root);
  }

  /** The folder that would hold {@code level.dat}, as an absolute path. */
  public Path root() {
    return root;
  }

  /** The folders in which nothing may be written. */
  public List<Path> ownFolders() {
    return ownFolders;
  }

  /** The dimensions that have finished chunks. Never empty, but it can lack the overworld. */
  public Map<WorldEnvironment, RegionFolder> dimensions() {
    return Collections.unmodifiableMap(dimensions);
  }

  /** The dimension whose own folder was given, or else the overworld if there is one. */
  public RegionFolder mainDimension() {
    return dimension(mainEnvironment);
  }

  /**
   * One of the {@link #dimensions}.
   *
   * @throws InputException if the world lacks it
   */
  public RegionFolder dimension(WorldEnvironment environment) {
    return require(dimensions, environment);
  }

  /**
   * A finished chunk near the spawn, or near 0,0, or else near the border: a place to start looking
   * for safe ground.
   */
  public ChunkPos startChunk(WorldEnvironment environment) {
    return require(startChunks, environment);
  }

  /** The overworld's spawn as the game saved it. It may be unsafe, or in no finished chunk. */
  public Optional<BlockPos> spawn() {
    return level.spawn();
  }

  /** The world border of one of the {@link #dimensions}. */
  public SavedWorldBorder border(WorldEnvironment environment) {
    return require(borders, environment);
  }

  /** Reads the datapacks in the world's folder, all of them into memory. */
  public WorldDatapacks readPacks() {
    return new WorldDatapacks(root, level);
  }

  /**
   * A string that identifies this world. Compare it with {@link #match} and never for equality,
   * since it changes as the world does.
   *
   * @param earlier the identity that this one replaces, or an empty string
   */
  public String identity(String earlier) {
    return new WorldIdentity(level.seed(), dimensions)
        .describe(mainDimension(), startChunk(mainEnvironment), earlier);
  }

  /** Whether that {@link #identity} came from this world. */
  public WorldIdentityMatch match(String remembered) {
    return new WorldIdentity(level.seed(), dimensions).match(remembered);
  }

  private <T> T require(Map<WorldEnvironment, T> byEnvironment, WorldEnvironment environment) {
    T value = byEnvironment.get(environment);
    if (value == null) {
      throw new InputException(
          "This world has no finished chunks of 1.18 or later in %s. It has some in: %s."
              .formatted(
                  environment.id(),
                  String.join(
                      ", ", dimensions.keySet().stream().map(WorldEnvironment::id).toList())));
    }
    return value;
  }
}
