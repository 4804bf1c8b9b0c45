package dev.sojourn.core.dungeon.definition;

import java.util.Optional;

/** What makes a script run. */
public sealed interface Trigger {
  /** A member is at a trigger marker that names the script. */
  record AreaEntered() implements Trigger {}

  record SessionStarted() implements Trigger {}

  record PlayerEntered() implements Trigger {}

  /** The named hazard was cleared or, with no name, the last one was. */
  record HazardCleared(Optional<String> hazard) implements Trigger {}

  /** Once a second, while a member is inside. */
  record Tick() implements Trigger {}

  /** A script raised this signal, for at least the {@code times}-th time in the run. */
  record Signalled(String signal, int times) implements Trigger {
    public static final int MAX_TIMES = 1000;

    public boolean hears(String raised, int timesSoFar) {
      return signal.equals(raised) && timesSoFar >= times;
    }
  }

  /** A member used the block of an interact marker that names the script. */
  record Interacted() implements Trigger {}

  record PlayerDied() implements Trigger {}
}
