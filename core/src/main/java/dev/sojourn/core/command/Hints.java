package dev.sojourn.core.command;

import dev.sojourn.core.text.Message;
import dev.sojourn.formats.document.Names;
import java.util.Collection;

/** The helpful end of a refusal. */
final class Hints {
  private static final Message NONE = Message.literal("");
  private static final int MAX_LISTED = 10;
  private static final int MAX_ECHOED = 48;

  private Hints() {}

  /** The nearest name, or failing that all of them, if they are few. */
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
