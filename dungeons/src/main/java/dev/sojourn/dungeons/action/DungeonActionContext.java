package dev.sojourn.dungeons.action;

import dev.sojourn.dungeons.definition.ActionTarget;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.layout.DungeonGate;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.layout.SafeFloorFinder;
import dev.sojourn.dungeons.state.RunProgress;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.gameplay.action.ActionContext;
import dev.sojourn.gameplay.action.ActionRecipients;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;

/**
 * What an action can do in a dungeon run, live or simulated. A lookup that finds nothing has
 * already reported that, so the action just does nothing.
 */
public interface DungeonActionContext extends ActionContext {
  /** The id of the action at {@code index} in the {@code count}-th firing of a script. */
  static String idOf(String script, int count, int index) {
    return script + "/" + count + "/" + index;
  }

  /** This firing of this action, as {@link #idOf} makes it. It is unique within the run. */
  String id();

  DungeonDefinition dungeon();

  /** The world in which the layout stands. */
  String world();

  /** The game tick. */
  long now();

  /** The recipients, online or not. */
  List<UUID> members(ActionRecipients to);

  int membersOnline();

  DungeonLayout layout();

  /** Where the script fired. Markers are searched from there. */
  BlockPos firedAt();

  /** Reports that the action does nothing. The reason continues "The action", as in "aims at". */
  void skip(String reason);

  RunProgress progress();

  /** Changes the run. The world follows the change, and so does the simulated player. */
  void updateProgress(UnaryOperator<RunProgress> change);

  /** Wins the run, which ends after this many ticks. Does nothing if it is won or over. */
  void complete(int delayTicks);

  void offerPowerups();

  default Optional<BlockPos> place(ActionTarget target) {
    return skipUnlessFound(layout().resolveTarget(target, firedAt()), target);
  }

  default Optional<DungeonGate> gate(ActionTarget target) {
    return skipUnlessFound(layout().gate(target, firedAt()), target);
  }

  /** The nearest place to the target at which a player can stand. */
  default Optional<BlockPos> safeFloor(ActionTarget target) {
    Optional<BlockPos> place = place(target);
    Optional<BlockPos> feet = place.flatMap(pos -> SafeFloorFinder.near(pos, layout()));
    if (place.isPresent() && feet.isEmpty()) {
      skip("sends players to " + place.get() + ", where nobody can stand");
    }
    return feet;
  }

  private <T> Optional<T> skipUnlessFound(Optional<T> found, ActionTarget target) {
    if (found.isEmpty()) {
      skip("aims at '" + target.marker().orElse("gate") + "', which this layout lacks");
    }
    return found;
  }
}
