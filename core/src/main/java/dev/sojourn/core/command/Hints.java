package dev.sojourn.core.command;

import dev.sojourn.core.text.Message;
import dev.sojourn.formats.document.Names;
import java.util.Collection;

/** Builds the "did you mean" hints that end a command's error message. */
final class Hints {
  private static final Message NONE = Message.literal("");
  private static final int MAX_LISTED = 10;
  private static final int MAX_ECHOED = 48;

  private Hints() {}

  /**
   * Suggests the nearest name. If none is near, lists all the names, provided that they are few.
   */
  static Message about(String typed, Collection<String> known) {
    Message nearest = nearest(typed, known);
    return nearest.equals(NONE) && !known.isEmpty() && known.size() <= MAX_LISTED
        ? Message.of("common.command.choices").with("choices", known.stream().sorted().toList())
        : nearest;
  }

  static Message nearest(String typed, Collection<String> known) {
    return Names.nearest(typed, known)
        .map(name -> Message.of("common.command.did-you-mean").with("nearest", name))
        .orElse(NONE);
  }

  /** What was typed, cut to fit a line of chat. */
  static String echo(String typed) {
    return typed.length() > MAX_ECHOED ? typed.substring(0, MAX_ECHOED) + "..." : typed;
  }
}
