package dev.sojourn.common.command;

import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.platform.Message;
import java.util.Collection;

/** Builds the "did you mean" hints that end a command's error message. */
final class CommandErrorHints {
  private static final Message NONE = Message.literal("");
  private static final int MAX_LISTED = 10;
  private static final int MAX_ECHOED = 48;

  private CommandErrorHints() {}

  /**
   * Suggests the nearest name. If none is near, lists all the names, provided that they are few.
   */
  static Message nearestOrAll(String typed, Collection<String> known) {
    Message nearest = nearest(typed, known);
    return nearest.equals(NONE) && !known.isEmpty() && known.size() <= MAX_LISTED
        ? Message.of("common.command.choices").with("choices", known.stream().sorted().toList())
        : nearest;
  }

  static Message nearest(String typed, Collection<String> known) {
    return NameMatcher.nearest(typed, known)
        .map(name -> Message.of("common.command.did-you-mean").with("nearest", name))
        .orElse(NONE);
  }

  /** What was typed, cut to fit a line of chat. */
  static String truncate(String typed) {
    return typed.length() > MAX_ECHOED ? typed.substring(0, MAX_ECHOED) + "..." : typed;
  }
}
