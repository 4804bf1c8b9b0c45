package dev.sojourn.common.command;

import dev.sojourn.common.command.CommandBuilders.RequiredPermissions;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Sender;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.incendo.cloud.Command;
import org.incendo.cloud.component.CommandComponent;

/**
 * The forms of a command that begin with the same keywords, in the order of their declaration.
 * Help, hints and the audit log ask it about a line, whether or not Cloud could parse that line.
 *
 * @param depth how many keywords they share; 0 for the branch of all commands
 */
record CommandBranch(int depth, List<Command<Sender>> forms) {
  /** The deepest branch that the words name, in any letter case. */
  CommandBranch follow(List<String> words) {
    List<Command<Sender>> deeper =
        forms.stream()
            .filter(form -> depth < Math.min(words.size(), keywords(form).size()))
            .filter(form ->
                keywords(form).get(depth).aliases().stream()
                    .anyMatch(words.get(depth)::equalsIgnoreCase))
            .toList();
    return deeper.isEmpty() ? this : new CommandBranch(depth + 1, deeper).follow(words);
  }

  /** The shared keywords as they were declared, such as {@code rtp scan}. */
  String path() {
    return keywords(forms.getFirst()).stream()
        .limit(depth)
        .map(CommandComponent::name)
        .collect(Collectors.joining(" "));
  }

  List<Command<Sender>> usableBy(Sender sender) {
    return forms.stream()
        .filter(form ->
            RequiredPermissions.of(form).stream().allMatch(sender::has)
                && (form.senderType().isEmpty() || sender instanceof Player))
        .toList();
  }

  /** The form that has no further keyword, if the sender can run it. */
  Optional<Command<Sender>> ownForm(Sender sender) {
    return usableBy(sender).stream().filter(form -> keywords(form).size() == depth).findFirst();
  }

  /** The keywords, with their aliases, that the sender may type next. */
  List<String> nextKeywords(Sender sender) {
    return usableBy(sender).stream()
        .flatMap(form -> keywords(form).stream().skip(depth).limit(1))
        .flatMap(keyword -> keyword.aliases().stream())
        .distinct()
        .sorted()
        .toList();
  }

  Optional<Permission> missingPermission(Sender sender) {
    return forms.stream()
        .flatMap(form -> RequiredPermissions.of(form).stream())
        .filter(permission -> !sender.has(permission))
        .findFirst();
  }

  /** Whether every form needs a permission that players do not have by default. */
  boolean isForOperators() {
    return forms.stream()
        .noneMatch(form -> RequiredPermissions.of(form).stream().allMatch(Permission::everyone));
  }

  static List<CommandComponent<Sender>> keywords(Command<Sender> form) {
    return form.components().stream()
        .takeWhile(component -> component.type() == CommandComponent.ComponentType.LITERAL)
        .toList();
  }
}
