package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.Bind.Clamp;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Inline;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.Bind.Required;
import dev.sojourn.formats.document.Bind.Size;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.RecordBinder;
import dev.sojourn.formats.document.RecordBinder.Checked;
import dev.sojourn.gameplay.action.ScriptAction;
import dev.sojourn.gameplay.action.ScriptNames;
import java.util.List;

/** Actions that run in order, and commit together, when a trigger fires. */
public record DungeonScript(
    @Doc("What markers and other scripts call it.") @Size(max = 128) String id,
    @Inline ScriptTrigger trigger,
    @Doc("Scripts that must have run first. Until then the trigger does nothing.")
        @Lookup(ScriptNames.SCRIPT)
        List<String> after,
    @Doc("When it may run again.") @Default("once_per_session") ScriptReplayMode replayMode,
    @Doc("Positive exactly in cooldown mode.") @Clamp(min = 0, max = 72_000) @Default("0")
        int cooldownTicks,
    @Doc("They run in order.") @Required List<ScriptAction> actions)
    implements Checked {

  /** Whether it may run again, this many ticks after it last did. */
  public boolean mayReplayAfter(long ticks) {
    return switch (replayMode) {
      case ONCE_PER_SESSION -> false;
      case COOLDOWN -> ticks >= cooldownTicks;
      case REPEATABLE -> true;
    };
  }

  @Override
  public void check(ConfigNode section, RecordBinder binder) {
    if (after.contains(id)) {
      section.get("after").error("A script cannot wait for itself.");
    } else if (!after.isEmpty() && trigger instanceof ScriptTrigger.RunStarted) {
      section.get("after").error("A session_started script cannot wait for another.");
    }
    if ((cooldownTicks > 0) != (replayMode == ScriptReplayMode.COOLDOWN)) {
      section
          .get("cooldown_ticks")
          .error("This must be positive when the replay_mode is cooldown, and only then.");
    }
  }
}
