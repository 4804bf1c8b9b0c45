package dev.sojourn.server.terrain.ruin;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.server.terrain.land.Clearing;
import dev.sojourn.server.terrain.land.Dice;
import dev.sojourn.server.terrain.land.Ground;
import dev.sojourn.server.terrain.landmark.Landmark;
import dev.sojourn.server.terrain.landmark.Mason;
import java.util.List;

/** One ruin. Every kind has an open, paved court in its middle, where a site's anchor can go. */
public final class Ruin implements Landmark {
  private static final int COURT = 2;
  private static final int DEPTH = 3;

  private final long seed;
  private final RuinKind kind;
  private final Clearing clearing;
  private final Stonework stone;

  Ruin(long seed, RuinKind kind, Clearing clearing, Stonework stone) {
    this.seed = seed;
    this.kind = kind;
    this.clearing = clearing;
    this.stone = stone;
  }

  @Override
  public Clearing clearing() {
    return clearing;
  }

  /**
   * The ruin as a structure of two pieces: first the court, whose centre is where a player's feet
   * stand, and then the whole ruin.
   */
  public StructureStart start() {
    BlockPos floor = clearing.centre();
    int out = kind.radius();
    Box court = Box.spanning(floor.plus(-COURT, 0, -COURT), floor.plus(COURT, 2, COURT));
    Box whole = Box.spanning(floor.plus(-out, -DEPTH, -out), floor.plus(out, kind.height(), out));
    return new StructureStart(kind.id(), floor.chunk(), List.of(court, whole));
  }

  @Override
  public void build(ChunkContent chunk, Ground ground) {
    BlockPos floor = clearing.centre();
    Dice dice = Dice.at(seed, "ruin", floor.x(), floor.z());
    Mason mason = new Mason(chunk, dice, floor).turned(dice.between(0, 3));
    switch (kind) {
      case SHRINE -> new Shrine(dice, stone).build(mason);
      case DIG -> new Dig(dice, stone).build(mason);
      case HOLD -> new Hold(dice, stone).build(mason);
    }
    mason.fill(-COURT, 1, -COURT, COURT, 2, COURT, "air");
    mason.mottle(-COURT, 0, -COURT, COURT, 0, COURT, stone.bricks());
    mason.fill(-1, 0, -1, 1, 0, 1, stone.smooth());
    mason.set(0, 0, 0, stone.carved());
  }
}
