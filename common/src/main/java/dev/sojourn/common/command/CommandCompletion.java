package dev.sojourn.common.command;

import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.platform.Sender;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Computes the tab completions for a command line. */
final class CommandCompletion {
  private static final int MAX_OFFERED = 200;

  private CommandCompletion() {}

  /** Everything that the sender may type after these complete words. */
  static Collection<String> after(
      Sender sender, CommandDefinition root, CommandTokenizer commandTokenizer) {
    CommandDefinition command = CommandPath.root(root).follow(sender, commandTokenizer).command();
    if (!command.isAvailableTo(sender)) {
      return List.of();
    }
    List<String> offered = new ArrayList<>();
    if (!commandTokenizer.hasNext()) {
      command.subcommandsFor(sender).forEach(sub -> offered.add(sub.name()));
    }
    if (command.hasHandlerFor(sender)) {
      offered.addAll(arguments(sender, new UnfilledParameters(command), commandTokenizer));
    }
    return offered;
  }

  /**
   * The suggestions that start with the typed text, in any letter case. An id also matches by the
   * part after its namespace.
   */
  static List<String> matching(String typed, Collection<String> offered) {
    String start = CommandDefinition.lower(typed);
    return offered.stream()
        .filter(word ->
            CommandDefinition.lower(word).startsWith(start)
                || NamespacedIds.path(CommandDefinition.lower(word)).startsWith(start))
        .distinct()
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .limit(MAX_OFFERED)
        .toList();
  }

  private static Collection<String> arguments(
      Sender sender, UnfilledParameters unfilledParameters, CommandTokenizer commandTokenizer) {
    while (commandTokenizer.hasNext()) {
      Optional<CommandArgument<?>> argument =
          unfilledParameters
              .takeNext(commandTokenizer)
              .filter(one -> one.isAvailableTo(sender))
              .map(CommandParameter::argument);
      if (argument.isEmpty() || argument.get().isGreedy()) {
        return List.of();
      }
      if (!commandTokenizer.hasNext()) {
        return argument.get().suggestions(sender);
      }
      commandTokenizer.next();
    }
    List<String> offered = new ArrayList<>();
    unfilledParameters
        .positional()
        .ifPresent(next -> offered.addAll(next.argument().suggestions(sender)));
    unfilledParameters.options().stream()
        .filter(one -> one.isAvailableTo(sender))
        .forEach(one -> offered.add(one.name()));
    return offered;
  }
}
