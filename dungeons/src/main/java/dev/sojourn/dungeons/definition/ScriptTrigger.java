package dev.sojourn.dungeons.definition;

import java.util.Optional;

/** What makes a script run. */
public sealed interface ScriptTrigger {
  /** A member is at a trigger marker that names the script. */
  record AreaEntered() implements ScriptTrigger {}

  record RunStarted() implements ScriptTrigger {}

  record PlayerEntered() implements ScriptTrigger {}

  /** The named hazard was cleared or, with no name, the last one was. */
  record HazardCleared(Optional<String> hazard) implements ScriptTrigger {}

  /** Once a second, while a member is inside. */
  record Tick() implements ScriptTrigger {}

  /** A script raised this signal, for at least the {@code times}-th time in the run. */
  record Signalled(String signal, int times) implements ScriptTrigger {
    public static final int MAX_TIMES = 1000;

    public boolean matches(String raised, int timesSoFar) {
      return signal.equals(raised) && timesSoFar >= times;
    }
  }

  /** A member used the block of an interact marker that names the script. */
  record Interacted() implements ScriptTrigger {}

  record PlayerDied() implements ScriptTrigger {}
}
