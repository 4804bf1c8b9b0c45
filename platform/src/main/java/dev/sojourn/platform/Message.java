package dev.sojourn.platform;

import java.util.Map;
import net.kyori.adventure.text.Component;

/**
 * An untranslated message: a key and its arguments.
 *
 * @param arguments the values of its placeholders, which are never read as tags
 */
public record Message(String key, Map<String, Object> arguments) {
  public Message {
    arguments = Map.copyOf(arguments);
  }

  public static Message of(String key) {
    return new Message(key, Map.of());
  }

  /** Text from an author or a player, which is the same in every language. */
  public static Message literal(String text) {
    return Message.of("common.literal").with("text", text);
  }

  /** Styled text from an author, which is the same in every language. */
  public static Message styled(Component text) {
    return Message.of("common.literal").with("text", text);
  }

  /**
   * Fills the placeholder {@code <name>}.
   *
   * @param name in lower case
   * @param value a String, a Number (shown to two decimals at most), a Duration (rounded up to a
   *     second), a Component, a Message, or a Collection of those (shown as a list)
   */
  public Message with(String name, Object value) {
    return new Message(key, MapCopies.with(arguments, name, value));
  }
}
