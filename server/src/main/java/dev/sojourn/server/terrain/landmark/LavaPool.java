package dev.sojourn.server.terrain.landmark;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.server.terrain.land.Clearing;
import dev.sojourn.server.terrain.land.Dice;
import dev.sojourn.server.terrain.land.Ground;
import dev.sojourn.server.terrain.land.Relief;
import java.util.List;
import java.util.Optional;

/** Lava, sunk into level ground and lined with rock, so that it has nowhere to flow. */
public record LavaPool(long seed, Clearing clearing) implements Landmark {
  /** The world is cut into squares of this many chunks, each with at most one pool well inside. */
  private static final int CELL = 8;

  private static final int RADIUS = 8;
  private static final int VERGE = 6;
  private static final int INSET = RADIUS + VERGE + Ground.MARGIN;
  private static final List<String> RIM =
      List.of("stone", "stone", "andesite", "tuff", "blackstone");

  /** The pool that touches a chunk, if the land allows one there. */
  public static Optional<LavaPool> touching(ChunkPos chunk, long seed, Relief relief) {
    int cellX = Math.floorDiv(chunk.x(), CELL);
    int cellZ = Math.floorDiv(chunk.z(), CELL);
    Dice dice = Dice.at(seed, "lava", cellX, cellZ);
    int x = cellX * CELL * 16 + dice.between(INSET, CELL * 16 - 1 - INSET);
    int z = cellZ * CELL * 16 + dice.between(INSET, CELL * 16 - 1 - INSET);
    Clearing spot = new Clearing(new BlockPos(x, 0, z), RADIUS, VERGE);
    if (!dice.chance(0.45) || !spot.touches(chunk)) {
      return Optional.empty();
    }
    Lie lie = new Lie(spot, relief);
    return lie.suits(4) ? Optional.of(new LavaPool(seed, lie.levelled())) : Optional.empty();
  }

  @Override
  public void build(ChunkContent chunk, Ground ground) {
    BlockPos centre = clearing.centre();
    Dice dice = Dice.at(seed, "lava pool", centre.x(), centre.z());
    Mason middle = new Mason(chunk, dice, centre);
    List<Mason> lobes =
        List.of(
            middle,
            middle.at(dice.between(1, 3), 0, dice.between(-2, 2)),
            middle.at(dice.between(-2, 1), 0, dice.between(1, 3)));
    for (Mason lobe : lobes) {
      lobe.disc(4.3, (x, z, _) -> lobe.mottle(x, -2, z, x, 0, z, RIM));
    }
    for (Mason lobe : lobes) {
      lobe.disc(2.4, (x, z, out) -> lobe.fill(x, out < 1.5 ? -1 : 0, z, x, 0, z, "lava"));
    }
  }
}
