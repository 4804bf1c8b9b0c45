package dev.sojourn.authoring.simulate;

import dev.sojourn.common.safety.DoorMechanism;
import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Tracks the iron doors of one layout, and the positions from which they can be opened. */
final class IronDoorTracker {
  /** In blocks: a switch powers what touches the block that it is on, and a door has two halves. */
  private static final int FARTHEST_SWITCH = 3;

  private record Switch(boolean staysOn, Predicate<WalkerPosition> inReach) {}

  private final LayoutCollisionMap map;
  private final Map<BlockPos, List<Switch>> switchesByDoor = new HashMap<>();
  private final Set<BlockPos> heldOpen = new HashSet<>();

  IronDoorTracker(LayoutCollisionMap map) {
    this.map = map;
  }

  /**
   * Whether a player at {@code from} can pass the door. A button's door shuts again, so it can be
   * passed only from the button's side.
   */
  boolean opens(BlockPos door, WalkerPosition from) {
    if (heldOpen.contains(door)) {
      return true;
    }
    boolean opens = false;
    for (Switch doorSwitch : switchesByDoor.computeIfAbsent(door, this::switchesOf)) {
      boolean inDoorway = halves(door).contains(from.feet());
      if (doorSwitch.inReach().test(from) || inDoorway) {
        opens = true;
        if (doorSwitch.staysOn()) {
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
    return BlockBox.spanning(door, door)
        .grown(FARTHEST_SWITCH)
        .positions()
        .filter(pos -> isSwitch(map.at(pos).mechanism))
        .filter(
            pos -> !Collections.disjoint(halves, DoorMechanism.poweredBy(pos, map.at(pos).state)))
        .map(pos -> new Switch(map.at(pos).mechanism == DoorMechanism.LEVER, map.canTouch(pos)))
        .toList();
  }

  private List<BlockPos> halves(BlockPos door) {
    BlockState state = map.at(door).state;
    if (state.id().endsWith("trapdoor")) {
      return List.of(door);
    }
    return List.of(
        door, state.property("half", "lower").equals("lower") ? door.above() : door.below());
  }

  private static boolean isSwitch(DoorMechanism mechanism) {
    return mechanism == DoorMechanism.BUTTON || mechanism == DoorMechanism.LEVER;
  }
}
