package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Aim;
import dev.sojourn.core.dungeon.definition.Whom;
import dev.sojourn.core.dungeon.layout.Gate;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.ground.SafetyRule;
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
record Step(Change change, Run run, Cue cue, String id, Consumer<String> signals) {
  private static final Logger LOG = LoggerFactory.getLogger(Step.class);
  private static final Pattern COUNT = Pattern.compile("/\\d+(?=/\\d+$)");

  /** The id of the action at {@code index} in the {@code count}-th firing of a script. */
  static String idOf(String script, int count, int index) {
    return script + "/" + count + "/" + index;
  }

  /** Whether {@code other} is the id of this same action, in any firing of its script. */
  boolean repeats(String other) {
    return COUNT.matcher(id).replaceFirst("").equals(COUNT.matcher(other).replaceFirst(""));
  }

  Optional<BlockPos> place(Aim aim) {
    return found(run.blueprint().place(aim, cue.place()), "lacks its marker");
  }

  Optional<Gate> gate(Aim aim) {
    return found(run.blueprint().gate(aim, cue.place()), "lacks its marker");
  }

  Optional<BlockPos> foothold(Aim aim, SafetyRule rule) {
    return place(aim)
        .flatMap(
            pos -> found(Foothold.near(pos, run.blueprint(), rule), "has no safe floor there"));
  }

  /** The one player that it is for; empty if it is for all the members. */
  Optional<UUID> only(Whom whom) {
    return cue.player().filter(player -> whom == Whom.PLAYER);
  }

  boolean concerns(Whom whom, UUID member) {
    return only(whom).map(member::equals).orElse(true);
  }

  private <T> Optional<T> found(Optional<T> target, String otherwise) {
    if (target.isEmpty()) {
      LOG.warn(
          "The action {} of {} was skipped: the layout of seed {} {}",
          id,
          run.dungeon().id(),
          run.building().plot().seed(),
          otherwise);
    }
    return target;
  }
}
