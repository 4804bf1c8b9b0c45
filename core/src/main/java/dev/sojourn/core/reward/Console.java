package dev.sojourn.core.reward;

import java.util.Map;

/** Runs the commands of rewards. On the tick. */
public interface Console {
  /**
   * Runs a command with its placeholders filled in, as
   * {@link dev.sojourn.core.command.Commands#perform} does.
   *
   * @return whether it worked
   */
  boolean perform(String line, Map<String, String> values);
}
