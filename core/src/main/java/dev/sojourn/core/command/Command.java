package dev.sojourn.core.command;

import dev.sojourn.core.command.Parameter.Kind;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.text.Message;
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
public final class Command {
  record Handler(boolean playersOnly, BiConsumer<Sender, Arguments> action) {}

  private final List<String> names;
  private final Message description;
  private final Optional<Permission> permission;
  private final List<Parameter> parameters;
  private final List<Command> subs;
  private final Optional<Handler> handler;

  private Command(
      List<String> names,
      Message description,
      Optional<Permission> permission,
      List<Parameter> parameters,
      List<Command> subs,
      Optional<Handler> handler) {
    this.names = names;
    this.description = description;
    this.permission = permission;
    this.parameters = parameters;
    this.subs = subs;
    this.handler = handler;
  }

  public static Command named(String name, String descriptionKey) {
    return new Command(
        List.of(lower(name)),
        Message.of(descriptionKey),
        Optional.empty(),
        List.of(),
        List.of(),
        Optional.empty());
  }

  public Command alias(String alias) {
    return new Command(
        plus(names, lower(alias)), description, permission, parameters, subs, handler);
  }

  /** Requires a permission for this command and all its sub-commands. */
  public Command requires(Permission needed) {
    return new Command(names, description, Optional.of(needed), parameters, subs, handler);
  }

  /** Adds arguments that must be given, in this order. */
  public Command takes(Argument<?>... arguments) {
    return positional(Kind.REQUIRED, arguments);
  }

  /** Adds arguments that may be left off the end. */
  public Command mayTake(Argument<?>... arguments) {
    return positional(Kind.OPTIONAL, arguments);
  }

  /** Adds an argument given after its own name, in any order: {@code /rtp biome plains}. */
  public Command option(Argument<?> argument) {
    return with(new Parameter(argument, Kind.OPTION, Optional.empty()));
  }

  public Command option(Argument<?> argument, Permission needed) {
    return with(new Parameter(argument, Kind.OPTION, Optional.of(needed)));
  }

  /** Adds a sub-command. Its name wins over an argument that is spelled the same. */
  public Command sub(Command sub) {
    if (sub.names.stream().anyMatch(name -> subNamed(name).isPresent())) {
      throw new IllegalArgumentException(name() + " already has one of " + sub.names);
    }
    return new Command(names, description, permission, parameters, plus(subs, sub), handler);
  }

  /** Sets the handler. If it throws an {@code InputException}, the sender sees the message. */
  public Command runs(BiConsumer<Sender, Arguments> action) {
    return with(new Handler(false, action));
  }

  /** Like {@link #runs}, and refuses the console. */
  public Command runsForPlayer(BiConsumer<Player, Arguments> action) {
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

  Optional<Permission> lackedBy(Sender sender) {
    return permission.filter(needed -> !sender.has(needed));
  }

  boolean isForOperators() {
    return permission.filter(needed -> !needed.everyone()).isPresent();
  }

  List<Parameter> parameters() {
    return parameters;
  }

  Optional<Handler> handler() {
    return handler;
  }

  boolean hasSubs() {
    return !subs.isEmpty();
  }

  Optional<Command> subNamed(String word) {
    return subs.stream().filter(sub -> sub.names.contains(lower(word))).findFirst();
  }

  List<Command> subsOpenTo(Sender sender) {
    return subs.stream().filter(sub -> sub.isOpenTo(sender)).toList();
  }

  /** Whether the sender can run this command or any of its sub-commands. */
  boolean isOpenTo(Sender sender) {
    return lackedBy(sender).isEmpty() && (handles(sender) || !subsOpenTo(sender).isEmpty());
  }

  boolean handles(Sender sender) {
    return handler.filter(own -> !own.playersOnly() || sender instanceof Player).isPresent();
  }

  private Command positional(Kind kind, Argument<?>[] arguments) {
    Command command = this;
    for (Argument<?> argument : arguments) {
      command = command.with(new Parameter(argument, kind, Optional.empty()));
    }
    return command;
  }

  private Command with(Parameter next) {
    for (Parameter earlier : parameters) {
      if (earlier.argument().isGreedy() || earlier.kind().compareTo(next.kind()) > 0) {
        throw new IllegalArgumentException(next.usage() + " cannot follow " + earlier.usage());
      }
    }
    return new Command(names, description, permission, plus(parameters, next), subs, handler);
  }

  private Command with(Handler next) {
    return new Command(names, description, permission, parameters, subs, Optional.of(next));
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
