package dev.sojourn.core.command;

import dev.sojourn.core.platform.Sender;
import dev.sojourn.formats.block.Ids;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Computes the tab completions for a command line. */
final class Completion {
  private static final int MAX_OFFERED = 200;

  private Completion() {}

  /** Everything that the sender may type after these complete words. */
  static Collection<String> after(Sender sender, Command root, Words words) {
    Command command = Route.root(root).follow(sender, words).command();
    if (!command.isOpenTo(sender)) {
      return List.of();
    }
    List<String> offered = new ArrayList<>();
    if (!words.hasNext()) {
      command.subsOpenTo(sender).forEach(sub -> offered.add(sub.name()));
    }
    if (command.handles(sender)) {
      offered.addAll(arguments(sender, new Slots(command), words));
    }
    return offered;
  }

  /**
   * The suggestions that start with the typed text, in any letter case. An id also matches by the
   * part after its namespace.
   */
  static List<String> matching(String typed, Collection<String> offered) {
    String start = Command.lower(typed);
    return offered.stream()
        .filter(word ->
            Command.lower(word).startsWith(start)
                || Ids.path(Command.lower(word)).startsWith(start))
        .distinct()
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .limit(MAX_OFFERED)
        .toList();
  }

  private static Collection<String> arguments(Sender sender, Slots slots, Words words) {
    while (words.hasNext()) {
      Optional<Argument<?>> argument =
          slots.claim(words).filter(one -> one.isOpenTo(sender)).map(Parameter::argument);
      if (argument.isEmpty() || argument.get().isGreedy()) {
        return List.of();
      }
      if (!words.hasNext()) {
        return argument.get().suggestions(sender);
      }
      words.next();
    }
    List<String> offered = new ArrayList<>();
    slots.positional().ifPresent(next -> offered.addAll(next.argument().suggestions(sender)));
    slots.options().stream()
        .filter(one -> one.isOpenTo(sender))
        .forEach(one -> offered.add(one.name()));
    return offered;
  }
}
