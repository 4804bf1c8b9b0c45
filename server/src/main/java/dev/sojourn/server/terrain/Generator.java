package dev.sojourn.server.terrain;

import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.server.terrain.flora.Undergrowth;
import dev.sojourn.server.terrain.flora.Woods;
import dev.sojourn.server.terrain.hub.Hub;
import dev.sojourn.server.terrain.hub.Plaza;
import dev.sojourn.server.terrain.land.Ground;
import dev.sojourn.server.terrain.land.Relief;
import dev.sojourn.server.terrain.land.Strata;
import dev.sojourn.server.terrain.landmark.Landmark;
import dev.sojourn.server.terrain.landmark.LavaPool;
import dev.sojourn.server.terrain.ruin.Ruin;
import dev.sojourn.server.terrain.ruin.Ruins;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Generates the default world. A chunk depends on the seed and its position alone, so any thread
 * may ask for any chunk in any order.
 */
public final class Generator implements ChunkSource {
  /**
   * The version of the terrain that this code makes, which is saved with a world. A change to even
   * one block for one seed needs a new version, and existing worlds must still get the terrain that
   * they had.
   */
  public static final int VERSION = 1;

  private final long seed;
  private final Relief relief;
  private final Plaza plaza;
  private final Ruins ruins;

  public Generator(long seed) {
    this.seed = seed;
    this.relief = new Relief(seed);
    this.plaza = new Plaza(seed, relief);
    this.ruins = new Ruins(seed, relief);
  }

  public Hub hub() {
    return plaza.hub();
  }

  /** Never empty: the world has no edge. */
  @Override
  public Optional<ChunkContent> read(ChunkPos pos) {
    List<Landmark> landmarks = landmarks(pos);
    Ground ground = ground(pos, landmarks);
    ChunkContent chunk = Strata.lay(ground, pos);
    landmarks.forEach(landmark -> landmark.build(chunk, ground));
    Woods.plant(seed, ground, chunk);
    Undergrowth.sow(seed, ground, chunk);
    return Optional.of(chunk);
  }

  /** Makes no chunk. The centre of a ruin's first piece is a place to stand, under open sky. */
  @Override
  public List<StructureStart> structuresNear(ChunkPos centre, int radius) {
    return ruins.near(centre, radius).stream().map(Ruin::start).toList();
  }

  /**
   * The y of the ground, without making a chunk. Water, plants and buildings do not count: below
   * {@link Relief#SEA_LEVEL} it is the bed of a sea or river.
   */
  public int heightAt(int x, int z) {
    return groundAround(x, z).column(x, z).height();
  }

  /** The id of the biome that the chunk has there, without making the chunk. */
  public String biomeAt(int x, int z) {
    return groundAround(x, z).storedBiome(x, z).id();
  }

  private Ground groundAround(int x, int z) {
    ChunkPos pos = ChunkPos.containing(x, z);
    return ground(pos, landmarks(pos));
  }

  private Ground ground(ChunkPos pos, List<Landmark> landmarks) {
    return new Ground(relief, landmarks.stream().map(Landmark::clearing).toList(), pos);
  }

  private List<Landmark> landmarks(ChunkPos pos) {
    List<Landmark> landmarks = new ArrayList<>();
    if (plaza.clearing().touches(pos)) {
      landmarks.add(plaza);
    }
    ruins.touching(pos).ifPresent(landmarks::add);
    LavaPool.touching(pos, seed, relief).filter(this::hasRoom).ifPresent(landmarks::add);
    return landmarks;
  }

  /** Judged from the pool's place, not the asking chunk's, so that all its chunks agree. */
  private boolean hasRoom(LavaPool pool) {
    return !pool.clearing().overlaps(plaza.clearing()) && !ruins.overlap(pool.clearing());
  }
}
