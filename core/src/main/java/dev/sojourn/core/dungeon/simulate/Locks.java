package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.core.ground.Mechanism;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Tracks the iron doors of one layout, and the positions from which they can be opened. */
final class Locks {
  /** In blocks: a switch powers what touches the block that it is on, and a door has two halves. */
  private static final int FARTHEST_SWITCH = 3;

  private record Switch(boolean stays, Predicate<Stance> inReach) {}

  private final Terrain terrain;
  private final Map<BlockPos, List<Switch>> switchesByDoor = new HashMap<>();
  private final Set<BlockPos> heldOpen = new HashSet<>();

  Locks(Terrain terrain) {
    this.terrain = terrain;
  }

  /**
   * Whether a player at {@code from} can pass the door. A button's door shuts again, so it can be
   * passed only from the button's side.
   */
  boolean opens(BlockPos door, Stance from) {
    if (heldOpen.contains(door)) {
      return true;
    }
    boolean opens = false;
    for (Switch own : switchesByDoor.computeIfAbsent(door, this::switchesOf)) {
      boolean inDoorway = halves(door).contains(from.feet());
      if (own.inReach().test(from) || inDoorway) {
        opens = true;
        if (own.stays()) {
          heldOpen.add(door);
        }
      }
    }
    return opens;
  }

  /** The door blocks whose lever somebody has reached. */
  Set<BlockPos> heldOpen() {
    return Set.copyOf(heldOpen);
  }

  private List<Switch> switchesOf(BlockPos door) {
    List<BlockPos> halves = halves(door);
    return Box.spanning(door, door)
        .grown(FARTHEST_SWITCH)
        .positions()
        .filter(pos -> isSwitch(terrain.at(pos).mechanism))
        .filter(
            pos -> !Collections.disjoint(halves, Mechanism.workedBy(pos, terrain.at(pos).state)))
        .map(pos -> new Switch(terrain.at(pos).mechanism == Mechanism.LEVER, terrain.canTouch(pos)))
        .toList();
  }

  private List<BlockPos> halves(BlockPos door) {
    BlockState state = terrain.at(door).state;
    if (state.id().endsWith("trapdoor")) {
      return List.of(door);
    }
    return List.of(
        door, state.property("half", "lower").equals("lower") ? door.above() : door.below());
  }

  private static boolean isSwitch(Mechanism mechanism) {
    return mechanism == Mechanism.BUTTON || mechanism == Mechanism.LEVER;
  }
}
