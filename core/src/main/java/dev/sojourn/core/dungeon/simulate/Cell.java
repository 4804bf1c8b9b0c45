package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.core.ground.Mechanism;
import dev.sojourn.formats.block.BlockState;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/**
 * How one block state affects the simulated player's movement. Heights are in sixteenths of a
 * block.
 */
final class Cell {
  static final int HEIGHT = 16;

  private static final Pattern HOLDING =
      Pattern.compile(
          "minecraft:(ladder|scaffolding|vine|\\w+_vines(_plant)?|water|bubble_column|kelp\\w*|\\w*seagrass)");
  private static final Pattern HARMFUL =
      Pattern.compile("minecraft:(lava|fire|soul_fire|cactus|powder_snow)");
  private static final List<Shapes.Solid> WHOLE = List.of(new Shapes.Solid(0, 0, 0, 1, 1, 1));

  static final Cell AIR = new Cell(BlockState.AIR, List.of());

  private record Extent(int bottom, int top) {}

  final BlockState state;
  final Mechanism mechanism;

  /** Whether one can climb or swim in it. */
  final boolean holds;

  /** Whether the block hurts. It is then avoided like a wall, and cannot be stood on. */
  final boolean harms;

  /**
   * Whether the block can be stood on but also passed through, like a wooden door or scaffolding.
   */
  final boolean yields;

  private final Map<Lane, Extent> extents = new EnumMap<>(Lane.class);

  Cell(BlockState state, List<Shapes.Solid> solids) {
    this.state = state;
    mechanism = Mechanism.of(state.id());
    holds = HOLDING.matcher(state.id()).matches();
    harms = HARMFUL.matcher(state.id()).matches();
    yields = mechanism == Mechanism.DOOR || state.id().equals("minecraft:scaffolding");
    // Whichever side of its block a shut iron door is on, it must be opened before going in.
    boolean whole =
        harms
            || (state.id().equals("minecraft:iron_door")
                && !state.property("open", "").equals("true"));
    for (Lane lane : Lane.values()) {
      List<Shapes.Solid> met = (whole ? WHOLE : solids).stream().filter(lane::meets).toList();
      extents.put(
          lane,
          new Extent(
              units(met.stream().mapToDouble(Shapes.Solid::minY).min()),
              units(met.stream().mapToDouble(Shapes.Solid::maxY).max())));
    }
  }

  int bottom(Lane lane) {
    return Objects.requireNonNull(extents.get(lane)).bottom();
  }

  /** 0 if the lane is free. */
  int top(Lane lane) {
    return Objects.requireNonNull(extents.get(lane)).top();
  }

  /** Whether the block stops a player from reaching through it. */
  boolean isWall() {
    return !yields && top(Lane.MIDDLE) - bottom(Lane.MIDDLE) >= HEIGHT;
  }

  private static int units(OptionalDouble blocks) {
    return (int) Math.round(blocks.orElse(0) * HEIGHT);
  }
}
