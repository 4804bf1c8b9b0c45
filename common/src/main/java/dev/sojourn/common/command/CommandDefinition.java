package dev.sojourn.common.command;

import dev.sojourn.common.command.CommandParameter.Kind;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Sender;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * A command or a sub-command. Immutable: each step of a declaration returns a new one.
 *
 * <pre>{@code
 * Argument<String> id = Argument.choice("dungeon", sender -> dungeons.ids());
 * Command.named("dungeon", descriptionKey).alias("dg").requires(PLAY)
 *     .sub(Command.named("enter", otherKey).requires(ADMIN).takes(id)
 *         .runsForPlayer((player, given) -> enter(player, given.get(id))));
 * }</pre>
 */
public final class CommandDefinition {
  record Handler(boolean playersOnly, BiConsumer<Sender, ParsedArguments> action) {}

  private final List<String> names;
  private final Message description;
  private final Optional<Permission> permission;
  private final List<CommandParameter> parameters;
  private final List<CommandDefinition> subcommands;
  private final Optional<Handler> handler;

  private CommandDefinition(
      List<String> names,
      Message description,
      Optional<Permission> permission,
      List<CommandParameter> parameters,
      List<CommandDefinition> subcommands,
      Optional<Handler> handler) {
    this.names = names;
    this.description = description;
    this.permission = permission;
    this.parameters = parameters;
    this.subcommands = subcommands;
    this.handler = handler;
  }

  public static CommandDefinition named(String name, String descriptionKey) {
    return new CommandDefinition(
        List.of(lower(name)),
        Message.of(descriptionKey),
        Optional.empty(),
        List.of(),
        List.of(),
        Optional.empty());
  }

  public CommandDefinition alias(String alias) {
    return new CommandDefinition(
        plus(names, lower(alias)), description, permission, parameters, subcommands, handler);
  }

  /** Requires a permission for this command and all its sub-commands. */
  public CommandDefinition requires(Permission needed) {
    return new CommandDefinition(
        names, description, Optional.of(needed), parameters, subcommands, handler);
  }

  /** Adds arguments that must be given, in this order. */
  public CommandDefinition takes(CommandArgument<?>... arguments) {
    return positional(Kind.REQUIRED, arguments);
  }

  /** Adds arguments that may be left off the end. */
  public CommandDefinition mayTake(CommandArgument<?>... arguments) {
    return positional(Kind.OPTIONAL, arguments);
  }

  /** Adds an argument given after its own name, in any order: {@code /rtp biome plains}. */
  public CommandDefinition option(CommandArgument<?> argument) {
    return with(new CommandParameter(argument, Kind.OPTION, Optional.empty()));
  }

  public CommandDefinition option(CommandArgument<?> argument, Permission needed) {
    return with(new CommandParameter(argument, Kind.OPTION, Optional.of(needed)));
  }

  /** Adds a sub-command. Its name wins over an argument that is spelled the same. */
  public CommandDefinition sub(CommandDefinition sub) {
    if (sub.names.stream().anyMatch(name -> findSubcommand(name).isPresent())) {
      throw new IllegalArgumentException(name() + " already has one of " + sub.names);
    }
    return new CommandDefinition(
        names, description, permission, parameters, plus(subcommands, sub), handler);
  }

  /** Sets the handler. If it throws an {@code InputException}, the sender sees the message. */
  public CommandDefinition runs(BiConsumer<Sender, ParsedArguments> action) {
    return with(new Handler(false, action));
  }

  /** Like {@link #runs}, and refuses the console. */
  public CommandDefinition runsForPlayer(BiConsumer<Player, ParsedArguments> action) {
    return with(new Handler(true, (sender, given) -> action.accept((Player) sender, given)));
  }

  public String name() {
    return names.getFirst();
  }

  /** The name, then the aliases. */
  public List<String> names() {
    return names;
  }

  public Message description() {
    return description;
  }

  Optional<Permission> missingPermission(Sender sender) {
    return permission.filter(needed -> !sender.has(needed));
  }

  boolean isForOperators() {
    return permission.filter(needed -> !needed.everyone()).isPresent();
  }

  List<CommandParameter> parameters() {
    return parameters;
  }

  Optional<Handler> handler() {
    return handler;
  }

  boolean hasSubcommands() {
    return !subcommands.isEmpty();
  }

  Optional<CommandDefinition> findSubcommand(String word) {
    return subcommands.stream().filter(sub -> sub.names.contains(lower(word))).findFirst();
  }

  List<CommandDefinition> subcommandsFor(Sender sender) {
    return subcommands.stream().filter(sub -> sub.isAvailableTo(sender)).toList();
  }

  /** Whether the sender can run this command or any of its sub-commands. */
  boolean isAvailableTo(Sender sender) {
    return missingPermission(sender).isEmpty()
        && (hasHandlerFor(sender) || !subcommandsFor(sender).isEmpty());
  }

  boolean hasHandlerFor(Sender sender) {
    return handler.filter(own -> !own.playersOnly() || sender instanceof Player).isPresent();
  }

  private CommandDefinition positional(Kind kind, CommandArgument<?>[] arguments) {
    CommandDefinition command = this;
    for (CommandArgument<?> argument : arguments) {
      command = command.with(new CommandParameter(argument, kind, Optional.empty()));
    }
    return command;
  }

  private CommandDefinition with(CommandParameter next) {
    for (CommandParameter earlier : parameters) {
      if (earlier.argument().isGreedy() || earlier.kind().compareTo(next.kind()) > 0) {
        throw new IllegalArgumentException(next.usage() + " cannot follow " + earlier.usage());
      }
    }
    return new CommandDefinition(
        names, description, permission, plus(parameters, next), subcommands, handler);
  }

  private CommandDefinition with(Handler next) {
    return new CommandDefinition(
        names, description, permission, parameters, subcommands, Optional.of(next));
  }

  private static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return List.copyOf(longer);
  }

  static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }
}
