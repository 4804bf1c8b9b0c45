package dev.sojourn.gameplay.reward;

import java.util.Map;

/** Runs the commands of rewards. On the tick. */
public interface RewardCommandRunner {
  /**
   * Runs a command with its placeholders filled in, as {@link
   * dev.sojourn.common.command.CommandRegistry#executeWithPlaceholders} does.
   *
   * @return whether it worked
   */
  boolean perform(String line, Map<String, String> values);
}
