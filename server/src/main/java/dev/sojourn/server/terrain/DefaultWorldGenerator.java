package dev.sojourn.server.terrain;

import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.server.terrain.flora.GroundCoverDecorator;
import dev.sojourn.server.terrain.flora.TreeDecorator;
import dev.sojourn.server.terrain.hub.HubLayout;
import dev.sojourn.server.terrain.hub.HubPlaza;
import dev.sojourn.server.terrain.land.ChunkTerrainColumns;
import dev.sojourn.server.terrain.land.ChunkTerrainFiller;
import dev.sojourn.server.terrain.land.TerrainNoise;
import dev.sojourn.server.terrain.landmark.LavaPool;
import dev.sojourn.server.terrain.landmark.TerrainLandmark;
import dev.sojourn.server.terrain.ruin.GeneratedRuin;
import dev.sojourn.server.terrain.ruin.RuinLocator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Generates the default world. A chunk depends on the seed and its position alone, so any thread
 * may ask for any chunk in any order.
 */
public final class DefaultWorldGenerator implements ChunkSource {
  /**
   * The version of the terrain that this code makes, which is saved with a world. A change to even
   * one block for one seed needs a new version, and existing worlds must still get the terrain that
   * they had.
   */
  public static final int VERSION = 1;

  private final long seed;
  private final TerrainNoise noise;
  private final HubPlaza plaza;
  private final RuinLocator ruins;

  public DefaultWorldGenerator(long seed) {
    this.seed = seed;
    this.noise = new TerrainNoise(seed);
    this.plaza = new HubPlaza(seed, noise);
    this.ruins = new RuinLocator(seed, noise);
  }

  public HubLayout hub() {
    return plaza.hub();
  }

  /** Never empty: the world has no edge. */
  @Override
  public Optional<ChunkContent> read(ChunkPos pos) {
    List<TerrainLandmark> landmarks = landmarks(pos);
    ChunkTerrainColumns ground = ground(pos, landmarks);
    ChunkContent chunk = ChunkTerrainFiller.lay(ground, pos);
    landmarks.forEach(landmark -> landmark.build(chunk, ground));
    TreeDecorator.plant(seed, ground, chunk);
    GroundCoverDecorator.decorate(seed, ground, chunk);
    return Optional.of(chunk);
  }

  /** Makes no chunk. The centre of a ruin's first piece is a place to stand, under open sky. */
  @Override
  public List<StructureStart> structuresNear(ChunkPos centre, int radius) {
    return ruins.near(centre, radius).stream().map(GeneratedRuin::start).toList();
  }

  /** A chunk's bare ground, without making the chunk. */
  ChunkTerrainColumns ground(ChunkPos pos) {
    return ground(pos, landmarks(pos));
  }

  private ChunkTerrainColumns ground(ChunkPos pos, List<TerrainLandmark> landmarks) {
    return new ChunkTerrainColumns(
        noise, landmarks.stream().map(TerrainLandmark::clearing).toList(), pos);
  }

  private List<TerrainLandmark> landmarks(ChunkPos pos) {
    List<TerrainLandmark> landmarks = new ArrayList<>();
    if (plaza.clearing().touches(pos)) {
      landmarks.add(plaza);
    }
    ruins.touching(pos).ifPresent(landmarks::add);
    LavaPool.touching(pos, seed, noise).filter(this::hasRoom).ifPresent(landmarks::add);
    return landmarks;
  }

  /** Judged from the pool's place, not the asking chunk's, so that all its chunks agree. */
  private boolean hasRoom(LavaPool pool) {
    return !pool.clearing().overlaps(plaza.clearing()) && !ruins.overlap(pool.clearing());
  }
}
