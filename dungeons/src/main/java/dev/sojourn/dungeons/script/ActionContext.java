package dev.sojourn.dungeons.script;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.dungeons.definition.ActionRecipients;
import dev.sojourn.dungeons.definition.ActionTarget;
import dev.sojourn.dungeons.layout.DungeonGate;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.formats.block.BlockPos;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The context in which one action of a script runs.
 *
 * @param id is unique within the run
 * @param signals takes the signals that it raises
 */
record ActionContext(
    RunTransaction runTransaction,
    LiveRun run,
    TriggerSource triggerSource,
    String id,
    Consumer<String> signals) {
  private static final Logger LOG = LoggerFactory.getLogger(ActionContext.class);
  private static final Pattern COUNT = Pattern.compile("/\\d+(?=/\\d+$)");

  /** The id of the action at {@code index} in the {@code count}-th firing of a script. */
  static String idOf(String script, int count, int index) {
    return script + "/" + count + "/" + index;
  }

  /** Whether {@code other} is the id of this same action, in any firing of its script. */
  boolean isSameAction(String other) {
    return COUNT.matcher(id).replaceFirst("").equals(COUNT.matcher(other).replaceFirst(""));
  }

  Optional<BlockPos> place(ActionTarget actionTarget) {
    return warnIfMissing(
        run.layout().resolveTarget(actionTarget, triggerSource.place()), "lacks its marker");
  }

  Optional<DungeonGate> gate(ActionTarget actionTarget) {
    return warnIfMissing(
        run.layout().gate(actionTarget, triggerSource.place()), "lacks its marker");
  }

  Optional<BlockPos> safeFloor(ActionTarget actionTarget, SpotSafetyRule rule) {
    return place(actionTarget)
        .flatMap(pos ->
            warnIfMissing(
                SafeFloorFinder.near(pos, run.layout(), rule), "has no safe floor there"));
  }

  /** The one player that it is for; empty if it is for all the members. */
  Optional<UUID> soleRecipient(ActionRecipients recipients) {
    return triggerSource.player().filter(player -> recipients == ActionRecipients.PLAYER);
  }

  boolean appliesTo(ActionRecipients recipients, UUID member) {
    return soleRecipient(recipients).map(member::equals).orElse(true);
  }

  private <T> Optional<T> warnIfMissing(Optional<T> target, String otherwise) {
    if (target.isEmpty()) {
      LOG.warn(
          "The action {} of {} was skipped: the layout of seed {} {}",
          id,
          run.dungeon().id(),
          run.placedDungeonLayout().runPlacement().seed(),
          otherwise);
    }
    return target;
  }
}
