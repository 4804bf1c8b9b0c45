package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.jigsaw.chance.GameRandom;
import dev.sojourn.formats.jigsaw.pool.Element;
import dev.sojourn.formats.jigsaw.pool.Pool;
import dev.sojourn.formats.jigsaw.pool.Structure;
import dev.sojourn.formats.jigsaw.template.Connector;
import dev.sojourn.formats.jigsaw.template.Rotation;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Map;
import java.util.Optional;

/** Lays out structures. It keeps nothing between calls, so any number of threads may share one. */
public final class Planner {
  private final Map<String, Pool> pools;
  private final PlanLimits limits;

  public Planner(JigsawContent content, PlanLimits limits) {
    this.pools = content.pools();
    this.limits = limits;
  }

  /** The layout that the game would start in this chunk of a world with this seed. */
  public Plan plan(Structure structure, long worldSeed, ChunkPos chunk) {
    GameRandom random = GameRandom.forChunk(worldSeed, chunk);
    int height = structure.startHeight().sample(random);
    BlockPos start = new BlockPos(chunk.minBlockX(), height, chunk.minBlockZ());
    return plan(structure, worldSeed, start, random);
  }

  /**
   * A layout that starts at {@code origin}, whatever the structure's own start height. As in the
   * game, the start piece's corner, or its start jigsaw, is one block below the origin.
   *
   * <p>A seed gives the same blocks at any x and z, so what was checked in one place holds in all.
   */
  public Plan planAt(Structure structure, long seed, BlockPos origin) {
    // Seeds that lie close together would otherwise all draw the same first rotation.
    long mixed = HashCommon.murmurHash3(seed);
    Plan plan = plan(structure, mixed, new BlockPos(0, origin.y(), 0), new GameRandom(mixed));
    return plan instanceof Plan.Planned(Layout layout)
        ? new Plan.Planned(layout.moved(new BlockPos(origin.x(), 0, origin.z())))
        : plan;
  }

  private Plan plan(Structure structure, long seed, BlockPos start, GameRandom random) {
    AliasedPools aliased = new AliasedPools(pools, structure.aliases(), GameRandom.at(start, seed));
    Optional<Pool> pool = aliased.resolve(structure.startPool());
    if (pool.isEmpty()) {
      return new Plan.NoStart("the start pool " + structure.startPool() + " is missing or empty");
    }
    Rotation rotation = random.pick(Rotation.ALL);
    Element element = pool.get().elements().pick(random);
    if (element.parts().isEmpty()) {
      return new Plan.NoStart(
          "the start pool %s gave '%s', which has no template"
              .formatted(structure.startPool(), element));
    }
    try {
      Assembly assembly = new Assembly(structure, aliased, start.y(), random, new Budget(limits));
      Optional<BlockPos> anchor = anchor(structure, assembly, element, rotation);
      if (anchor.isEmpty()) {
        return new Plan.NoStart(
            "the start piece %s has no jigsaw named %s"
                .formatted(element, structure.startJigsaw().orElseThrow()));
      }
      BlockPos origin = start.minus(anchor.get()).below();
      Piece first =
          new Piece(0, -1, 0, element, origin, rotation, element.box(rotation).moved(origin));
      Ground ground = new Ground(seed, start.y(), BlockPos.ORIGIN, structure.waterlogging());
      return new Plan.Planned(new Layout(assembly.growFrom(first), ground));
    } catch (Budget.Spent spent) {
      return spent.refusal();
    }
  }

  /**
   * The position in the start piece that is put at the start; empty if it lacks the start jigsaw.
   */
  private static Optional<BlockPos> anchor(
      Structure structure, Assembly assembly, Element element, Rotation rotation) {
    if (structure.startJigsaw().isEmpty()) {
      return Optional.of(BlockPos.ORIGIN);
    }
    return assembly.shuffledConnectors(element, rotation).stream()
        .filter(connector -> connector.name().equals(structure.startJigsaw().get()))
        .map(Connector::pos)
        .findFirst();
  }
}
