package dev.sojourn.server.terrain.ruin;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.server.terrain.land.PositionalRandom;
import dev.sojourn.server.terrain.land.TerrainClearing;
import dev.sojourn.server.terrain.land.TerrainNoise;
import dev.sojourn.server.terrain.landmark.ClearingSurvey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Decides where ruins stand. The world is cut into square cells; each tries a few spots well inside
 * itself, and takes the first that suits. The four cells that meet at the hub always have a ruin,
 * close by, and have every kind between them.
 */
public final class RuinLocator {
  private static final int CELL_CHUNKS = 12;
  private static final int CELL = CELL_CHUNKS * 16;

  /** Blocks from a cell's edge to a spot: more than any clearing reaches, margin included. */
  private static final int INSET = 32;

  private static final int NEAREST_TO_HUB = 60;
  private static final int FURTHEST_FROM_HUB = 140;
  private static final int TRIES = 6;
  private static final int BLEND_WIDTH = 9;
  private static final int UNEVENNESS = 6;
  private static final List<RuinKind> KINDS = List.of(RuinKind.values());

  private final long seed;
  private final TerrainNoise noise;

  public RuinLocator(long seed, TerrainNoise noise) {
    this.seed = seed;
    this.noise = noise;
  }

  /** The ruin whose clearing touches a chunk. */
  public Optional<GeneratedRuin> touching(ChunkPos chunk) {
    Cell cell = cell(Math.floorDiv(chunk.x(), CELL_CHUNKS), Math.floorDiv(chunk.z(), CELL_CHUNKS));
    // Most chunks are far from every spot, and learn so without any noise.
    if (cell.spots().stream().noneMatch(spot -> spot.touches(chunk))) {
      return Optional.empty();
    }
    return ruinIn(cell).filter(ruin -> ruin.clearing().touches(chunk));
  }

  /** The ruins whose middle lies within a square of {@code radius} chunks. */
  public List<GeneratedRuin> near(ChunkPos centre, int radius) {
    List<GeneratedRuin> found = new ArrayList<>();
    int lastX = Math.floorDiv(centre.x() + radius, CELL_CHUNKS);
    int lastZ = Math.floorDiv(centre.z() + radius, CELL_CHUNKS);
    for (int z = Math.floorDiv(centre.z() - radius, CELL_CHUNKS); z <= lastZ; z++) {
      for (int x = Math.floorDiv(centre.x() - radius, CELL_CHUNKS); x <= lastX; x++) {
        ruinIn(cell(x, z)).filter(ruin -> isWithin(ruin, centre, radius)).ifPresent(found::add);
      }
    }
    return found;
  }

  /** Whether a ruin has taken any of the ground that another clearing would need. */
  public boolean overlap(TerrainClearing other) {
    int chunks = Math.ceilDiv(other.reach() + INSET, 16);
    return near(other.centre().chunk(), chunks).stream()
        .anyMatch(ruin -> ruin.clearing().overlaps(other));
  }

  private static boolean isWithin(GeneratedRuin ruin, ChunkPos centre, int radius) {
    ChunkPos chunk = ruin.clearing().centre().chunk();
    return Math.abs(chunk.x() - centre.x()) <= radius && Math.abs(chunk.z() - centre.z()) <= radius;
  }

  private Cell cell(int x, int z) {
    PositionalRandom random = PositionalRandom.at(seed, "ruin cell", x, z);
    boolean isNearHub = (x == 0 || x == -1) && (z == 0 || z == -1);
    int inTurn = Math.floorMod(seed, KINDS.size()) + x + 2 * z;
    RuinKind kind = isNearHub ? KINDS.get(Math.floorMod(inTurn, KINDS.size())) : random.pick(KINDS);
    List<TerrainClearing> spots = new ArrayList<>();
    for (int attempt = 0; attempt < TRIES; attempt++) {
      BlockPos centre =
          new BlockPos(coordinate(random, x, isNearHub), 0, coordinate(random, z, isNearHub));
      spots.add(new TerrainClearing(centre, kind.radius(), BLEND_WIDTH));
    }
    return new Cell(kind, spots, isNearHub);
  }

  private static int coordinate(PositionalRandom random, int cell, boolean isNearHub) {
    return isNearHub
        ? (cell < 0 ? -1 : 1) * random.between(NEAREST_TO_HUB, FURTHEST_FROM_HUB)
        : cell * CELL + random.between(INSET, CELL - 1 - INSET);
  }

  private Optional<GeneratedRuin> ruinIn(Cell cell) {
    for (TerrainClearing spot : cell.spots()) {
      ClearingSurvey survey = new ClearingSurvey(spot, noise);
      boolean lastResort = cell.isNearHub() && spot.equals(cell.spots().getLast());
      if (lastResort || survey.suits(UNEVENNESS)) {
        return Optional.of(new GeneratedRuin(seed, cell.kind(), survey.levelled(), stoneAt(spot)));
      }
    }
    return Optional.empty();
  }

  private RuinBlockPalette stoneAt(TerrainClearing spot) {
    return RuinBlockPalette.forBiome(noise.roughBiome(spot.centre().x(), spot.centre().z()));
  }

  private record Cell(RuinKind kind, List<TerrainClearing> spots, boolean isNearHub) {}
}
