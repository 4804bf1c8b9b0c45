package dev.sojourn.core.command;

import dev.sojourn.core.platform.Sender;
import java.util.Optional;

/**
 * A command and the words that lead to it.
 *
 * @param path such as {@code /rtp scan start}
 * @param forOperators whether any step of it takes a permission that players do not have by default
 */
record Route(String path, Command command, boolean forOperators) {
  static Route root(Command command) {
    return new Route("/" + command.name(), command, command.isForOperators());
  }

  Route to(Command sub) {
    return new Route(path + " " + sub.name(), sub, forOperators || sub.isForOperators());
  }

  /**
   * Consumes the words that name sub-commands. It stops at the first that the sender may not use.
   */
  Route follow(Sender sender, Words words) {
    if (command.lackedBy(sender).isPresent() || !words.hasNext()) {
      return this;
    }
    Optional<Command> sub = command.subNamed(words.peek());
    if (sub.isEmpty()) {
      return this;
    }
    words.next();
    return to(sub.get()).follow(sender, words);
  }
}
