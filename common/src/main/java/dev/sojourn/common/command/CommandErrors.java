package dev.sojourn.common.command;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.incendo.cloud.component.CommandComponent;
import org.incendo.cloud.exception.ArgumentParseException;
import org.incendo.cloud.exception.CommandExecutionException;
import org.incendo.cloud.exception.InvalidCommandSenderException;
import org.incendo.cloud.exception.InvalidSyntaxException;
import org.incendo.cloud.exception.NoPermissionException;

/**
 * Tells the sender of one line why it did not run, with the nearest match and the usage.
 *
 * @param branch the branch that the line's first words name
 * @param rest the words after those
 * @param offered what Tab offers in place of the first of them
 */
record CommandErrors(
    Sender sender, CommandBranch branch, List<String> rest, Supplier<List<String>> offered) {
  /** How a line ended, for the audit log. */
  enum Outcome {
    /** The handler ran. It has told, or will tell, the sender the result. */
    RAN,
    /** The sender lacks a permission. */
    DENIED,
    /** It was incomplete or mistaken. */
    INVALID,
    /** An unexpected exception was thrown. */
    FAILED
  }

  private static final Message NO_HINT = Message.literal("");
  private static final int MAX_LISTED = 10;
  private static final int MAX_ECHOED = 48;

  Outcome report(Throwable failure) {
    switch (failure) {
      case CommandExecutionException e when e.getCause() != null -> {
        return report(e.getCause());
      }
      case NoPermissionException e -> {
        sender.tell(noPermission(branch.missingPermission(sender).orElseThrow()));
        return Outcome.DENIED;
      }
      case CommandRefusedException e -> {
        sender.tell(e.reason());
        return e.isDenied() ? Outcome.DENIED : Outcome.INVALID;
      }
      case ArgumentParseException e when e.getCause() instanceof CommandRefusedException cause -> {
        refuse(!cause.isDenied() && isMistypedKeyword() ? unknownKeyword() : cause.reason());
        return cause.isDenied() ? Outcome.DENIED : Outcome.INVALID;
      }
      case InvalidSyntaxException e -> reportWordCount();
      case InvalidCommandSenderException e ->
          sender.tell(Message.of("common.command.players-only"));
      case InputException e ->
          sender.tell(
              Message.of("common.command.refused").with("reason", String.valueOf(e.getMessage())));
      // Cloud catches everything, but an Error is for the host's crash handling.
      case Error e -> throw e;
      default -> {
        sender.tell(Message.of("common.command.failed"));
        return Outcome.FAILED;
      }
    }
    return Outcome.INVALID;
  }

  /** Cloud says only that the line has too few words or too many. */
  private void reportWordCount() {
    List<CommandComponent<Sender>> arguments =
        branch.ownForm(sender).stream()
            .flatMap(form -> form.components().stream().skip(branch.depth()))
            .toList();
    if (rest.size() < arguments.size()) {
      refuse(missing(arguments.get(rest.size()).name()));
    } else if (rest.isEmpty()) {
      CommandHelp.explain(sender, branch);
    } else if (arguments.isEmpty() && !branch.nextKeywords(sender).isEmpty()) {
      refuse(unknownKeyword());
    } else {
      refuse(extra(rest.get(arguments.size()), List.of()));
    }
  }

  private boolean isMistypedKeyword() {
    List<String> keywords = branch.nextKeywords(sender);
    return !keywords.isEmpty()
        && NameMatcher.nearest(rest.getFirst(), offered.get())
            .filter(keywords::contains)
            .isPresent();
  }

  private Message unknownKeyword() {
    return Message.of("common.command.unknown-sub")
        .with("command", "/" + branch.path())
        .with("input", truncate(rest.getFirst()))
        .with("hint", nearestOrAll(rest.getFirst(), branch.nextKeywords(sender)));
  }

  private void refuse(Message reason) {
    sender.tell(reason);
    branch
        .ownForm(sender)
        .map(form -> CommandHelp.usage(sender, form))
        .ifPresent(usage -> sender.tell(Message.of("common.command.usage").with("usage", usage)));
  }

  static Message unknownCommand(String name, Collection<String> known) {
    return Message.of("common.command.unknown")
        .with("input", truncate(name))
        .with("hint", nearest(name, known));
  }

  static Message missing(String argument) {
    return Message.of("common.command.missing").with("argument", argument);
  }

  static Message extra(String word, Collection<String> expected) {
    return Message.of("common.command.extra")
        .with("input", truncate(word))
        .with("hint", nearest(word, expected));
  }

  static Message noPermission(Permission permission) {
    return Message.of("common.command.no-permission").with("permission", permission.node());
  }

  /**
   * Suggests the nearest name. If none is near, lists all the names, provided that they are few.
   */
  static Message nearestOrAll(String typed, Collection<String> known) {
    Message nearest = nearest(typed, known);
    return nearest.equals(NO_HINT) && !known.isEmpty() && known.size() <= MAX_LISTED
        ? Message.of("common.command.choices").with("choices", known.stream().sorted().toList())
        : nearest;
  }

  static Message nearest(String typed, Collection<String> known) {
    return NameMatcher.nearest(typed, known)
        .map(name -> Message.of("common.command.did-you-mean").with("nearest", name))
        .orElse(NO_HINT);
  }

  /** What was typed, cut to fit a line of chat. */
  static String truncate(String typed) {
    return typed.length() > MAX_ECHOED ? typed.substring(0, MAX_ECHOED) + "..." : typed;
  }
}
