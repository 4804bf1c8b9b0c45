package dev.sojourn.core.site.host;

import dev.sojourn.core.site.type.RuntimeParameters;
import dev.sojourn.formats.block.BlockPos;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * The positions of one activation's nodes and guardian spawns. Every spot is safe, and can be
 * walked to from the anchor.
 *
 * @param nodes one for each node of each objective, in order
 * @param lairs where guardians spawn
 */
public record Grounds(List<BlockPos> nodes, List<BlockPos> lairs) {
  private static final int LAIRS = 16;

  /** Blocks kept between a node and the edge, so that all of its ring is inside. */
  private static final int MARGIN = 4;

  /** Each spot is the most remote of this many tries, which spreads them without a pattern. */
  private static final int TRIES = 12;

  private static final int LEAST_ROOM = 16;

  /** Empty if there is too little safe ground to play on. */
  public static Optional<Grounds> lay(
      Land land, BlockPos anchor, RuntimeParameters parameters, RandomGenerator random) {
    List<BlockPos> ground = new ArrayList<>(land.reachable(anchor, parameters.radius() - MARGIN));
    ground.removeIf(spot -> spot.equals(anchor) || !land.isSafe(spot));
    if (ground.size() < Math.max(LEAST_ROOM, parameters.nodeCount())) {
      return Optional.empty();
    }
    return Optional.of(
        new Grounds(
            spread(ground, anchor, parameters.nodeCount(), random),
            spread(ground, anchor, LAIRS, random)));
  }

  private static List<BlockPos> spread(
      List<BlockPos> ground, BlockPos anchor, int count, RandomGenerator random) {
    List<BlockPos> free = new ArrayList<>(ground);
    List<BlockPos> taken = new ArrayList<>(List.of(anchor));
    while (taken.size() <= count) {
      int best =
          random
              .ints(TRIES, 0, free.size())
              .boxed()
              .max(Comparator.comparingDouble(index -> clearance(free.get(index), taken)))
              .orElseThrow();
      taken.add(free.remove(best));
    }
    return List.copyOf(taken.subList(1, taken.size()));
  }

  private static double clearance(BlockPos spot, List<BlockPos> others) {
    return others.stream().mapToDouble(spot::distanceTo).min().orElseThrow();
  }
}
