package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.Bind.Clamp;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.Bind.Name;
import dev.sojourn.formats.document.Bind.TypeKey;
import dev.sojourn.gameplay.action.ScriptNames;
import java.util.Optional;

/** What makes a script run. */
@TypeKey(value = "trigger", orElse = "area_entered")
public sealed interface ScriptTrigger {
  @Doc("A member is at a trigger marker that names the script.")
  record AreaEntered() implements ScriptTrigger {}

  @Name("session_started")
  record RunStarted() implements ScriptTrigger {}

  record PlayerEntered() implements ScriptTrigger {}

  @Doc("The named hazard was cleared or, with no name, the last one was.")
  record HazardCleared(@Lookup(DungeonReadContext.HAZARD) Optional<String> hazard)
      implements ScriptTrigger {}

  @Doc("Once a second, while a member is inside.")
  record Tick() implements ScriptTrigger {}

  @Name("signal")
  @Doc("A script raised this signal.")
  record Signalled(
      @Lookup(ScriptNames.SIGNAL) String signal,
      @Doc("How often it must have been raised in the run.")
          @Clamp(min = 1, max = MAX_TIMES)
          @Default("1")
          int times)
      implements ScriptTrigger {
    public static final int MAX_TIMES = 1000;

    public boolean matches(String raised, int timesSoFar) {
      return signal.equals(raised) && timesSoFar >= times;
    }
  }

  @Name("interact")
  @Doc("A member used the block of an interact marker that names the script.")
  record Interacted() implements ScriptTrigger {}

  record PlayerDied() implements ScriptTrigger {}
}
