package dev.sojourn.server.terrain.ruin;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.server.terrain.land.Clearing;
import dev.sojourn.server.terrain.land.Dice;
import dev.sojourn.server.terrain.land.Relief;
import dev.sojourn.server.terrain.landmark.Lie;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Decides where ruins stand. The world is cut into square cells; each tries a few spots well inside
 * itself, and takes the first that suits. The four cells that meet at the hub always have a ruin,
 * close by, and have every kind between them.
 */
public final class Ruins {
  private static final int CELL_CHUNKS = 12;
  private static final int CELL = CELL_CHUNKS * 16;

  /** Blocks from a cell's edge to a spot: more than any clearing reaches, margin included. */
  private static final int INSET = 32;

  private static final int NEAREST_TO_HUB = 60;
  private static final int FURTHEST_FROM_HUB = 140;
  private static final int TRIES = 6;
  private static final int VERGE = 9;
  private static final int UNEVENNESS = 6;
  private static final List<RuinKind> KINDS = List.of(RuinKind.values());

  private final long seed;
  private final Relief relief;

  public Ruins(long seed, Relief relief) {
    this.seed = seed;
    this.relief = relief;
  }

  /** The ruin whose clearing touches a chunk. */
  public Optional<Ruin> touching(ChunkPos chunk) {
    Cell cell = cell(Math.floorDiv(chunk.x(), CELL_CHUNKS), Math.floorDiv(chunk.z(), CELL_CHUNKS));
    // Most chunks are far from every spot, and learn so without any noise.
    if (cell.spots().stream().noneMatch(spot -> spot.touches(chunk))) {
      return Optional.empty();
    }
    return settle(cell).filter(ruin -> ruin.clearing().touches(chunk));
  }

  /** The ruins whose middle lies within a square of {@code radius} chunks. */
  public List<Ruin> near(ChunkPos centre, int radius) {
    List<Ruin> found = new ArrayList<>();
    int lastX = Math.floorDiv(centre.x() + radius, CELL_CHUNKS);
    int lastZ = Math.floorDiv(centre.z() + radius, CELL_CHUNKS);
    for (int z = Math.floorDiv(centre.z() - radius, CELL_CHUNKS); z <= lastZ; z++) {
      for (int x = Math.floorDiv(centre.x() - radius, CELL_CHUNKS); x <= lastX; x++) {
        settle(cell(x, z)).filter(ruin -> isWithin(ruin, centre, radius)).ifPresent(found::add);
      }
    }
    return found;
  }

  /** Whether a ruin has taken any of the ground that another clearing would need. */
  public boolean overlap(Clearing other) {
    int chunks = Math.ceilDiv(other.reach() + INSET, 16);
    return near(other.centre().chunk(), chunks).stream()
        .anyMatch(ruin -> ruin.clearing().overlaps(other));
  }

  private static boolean isWithin(Ruin ruin, ChunkPos centre, int radius) {
    ChunkPos chunk = ruin.clearing().centre().chunk();
    return Math.abs(chunk.x() - centre.x()) <= radius && Math.abs(chunk.z() - centre.z()) <= radius;
  }

  private Cell cell(int x, int z) {
    Dice dice = Dice.at(seed, "ruin cell", x, z);
    boolean home = (x == 0 || x == -1) && (z == 0 || z == -1);
    int inTurn = Math.floorMod(seed, KINDS.size()) + x + 2 * z;
    RuinKind kind = home ? KINDS.get(Math.floorMod(inTurn, KINDS.size())) : dice.pick(KINDS);
    List<Clearing> spots = new ArrayList<>();
    for (int attempt = 0; attempt < TRIES; attempt++) {
      BlockPos centre = new BlockPos(coordinate(dice, x, home), 0, coordinate(dice, z, home));
      spots.add(new Clearing(centre, kind.radius(), VERGE));
    }
    return new Cell(kind, spots, home);
  }

  private static int coordinate(Dice dice, int cell, boolean home) {
    return home
        ? (cell < 0 ? -1 : 1) * dice.between(NEAREST_TO_HUB, FURTHEST_FROM_HUB)
        : cell * CELL + dice.between(INSET, CELL - 1 - INSET);
  }

  private Optional<Ruin> settle(Cell cell) {
    for (Clearing spot : cell.spots()) {
      Lie lie = new Lie(spot, relief);
      boolean lastResort = cell.home() && spot.equals(cell.spots().getLast());
      if (lastResort || lie.suits(UNEVENNESS)) {
        return Optional.of(new Ruin(seed, cell.kind(), lie.levelled(), stoneAt(spot)));
      }
    }
    return Optional.empty();
  }

  private Stonework stoneAt(Clearing spot) {
    return Stonework.quarriedIn(relief.roughBiome(spot.centre().x(), spot.centre().z()));
  }

  private record Cell(RuinKind kind, List<Clearing> spots, boolean home) {}
}
