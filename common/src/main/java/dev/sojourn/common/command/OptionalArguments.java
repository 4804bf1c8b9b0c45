package dev.sojourn.common.command;

import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.incendo.cloud.component.CommandComponent;
import org.incendo.cloud.context.CommandContext;
import org.incendo.cloud.context.CommandInput;
import org.incendo.cloud.key.CloudKey;
import org.incendo.cloud.parser.ArgumentParseResult;
import org.incendo.cloud.parser.ArgumentParser;
import org.incendo.cloud.parser.ParserDescriptor;
import org.incendo.cloud.suggestion.BlockingSuggestionProvider;
import org.incendo.cloud.suggestion.Suggestion;
import org.incendo.cloud.suggestion.SuggestionProvider;

/**
 * Reads the optional arguments that end a command, some by position and some after their own name
 * in any order: {@code /rtp [region] [biome <biome>]}. A handler finds each value under its own
 * name.
 *
 * <p>Cloud's flags would need {@code --biome}. Cloud 2.1 also throws on a chain of three optional
 * arguments if it is run with one and then with none, so such a chain goes here too.
 */
public final class OptionalArguments
    implements ArgumentParser<Sender, Boolean>, BlockingSuggestionProvider<Sender> {
  /** Set once the line has named an argument that players may not give by default. */
  static final CloudKey<Boolean> FOR_OPERATORS =
      CloudKey.of("sojourn:for-operators", Boolean.class);

  private record Entry(CommandComponent<Sender> argument, boolean named, List<Permission> needed) {
    Optional<Permission> missingPermission(Sender sender) {
      return needed.stream().filter(permission -> !sender.has(permission)).findFirst();
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  public OptionalArguments positional(CommandComponent.Builder<Sender, ?> argument) {
    entries.add(new Entry(argument.build(), false, List.of()));
    return this;
  }

  public OptionalArguments named(
      CommandComponent.Builder<Sender, ?> argument, Permission... needed) {
    entries.add(new Entry(argument.build(), true, List.of(needed)));
    return this;
  }

  /** The last component of a command. */
  public CommandComponent<Sender> build() {
    return CommandComponent.<Sender, Boolean>builder(
            "sojourn:optional", ParserDescriptor.of(this, Boolean.class))
        .optional()
        .build();
  }

  @Override
  public ArgumentParseResult<Boolean> parse(CommandContext<Sender> context, CommandInput input) {
    List<Entry> left = new ArrayList<>(entries);
    while (input.skipWhitespace().hasRemainingInput()) {
      String word = input.peekString();
      Optional<Entry> next = take(left, input);
      if (next.isEmpty()) {
        return invalid(CommandErrors.extra(word, names(context.sender(), left)));
      }
      CommandComponent<Sender> argument = next.get().argument();
      if (!next.get().needed().stream().allMatch(Permission::everyone)) {
        context.store(FOR_OPERATORS, true);
      }
      Optional<Permission> missing = next.get().missingPermission(context.sender());
      if (missing.isPresent()) {
        return ArgumentParseResult.failure(
            CommandRefusedException.denied(CommandErrors.noPermission(missing.get())));
      }
      if (input.isEmpty(true)) {
        return invalid(CommandErrors.missing(argument.name()));
      }
      ArgumentParseResult<?> result = argument.parser().parse(context, input);
      if (result.failure().isPresent()) {
        return ArgumentParseResult.failure(result.failure().get());
      }
      context.store(argument.name(), result.parsedValue().orElseThrow());
    }
    return ArgumentParseResult.success(true);
  }

  /** The input holds only whole words: {@link CommandRegistry} matches the last one itself. */
  @Override
  public Iterable<? extends Suggestion> suggestions(
      CommandContext<Sender> context, CommandInput input) {
    List<Entry> left = new ArrayList<>(entries);
    while (!input.isEmpty(true)) {
      Optional<Entry> next =
          take(left, input).filter(entry -> entry.missingPermission(context.sender()).isEmpty());
      if (next.isEmpty()) {
        return List.of();
      }
      if (input.readString().isEmpty()) {
        return values(context, next.get());
      }
    }
    List<Suggestion> offered = new ArrayList<>();
    nextPositional(left).ifPresent(entry -> values(context, entry).forEach(offered::add));
    names(context.sender(), left).forEach(name -> offered.add(Suggestion.suggestion(name)));
    return offered;
  }

  /** Those that the sender may give, as a usage line shows them. */
  Stream<String> usage(Sender sender) {
    return entries.stream()
        .filter(entry -> entry.missingPermission(sender).isEmpty())
        .map(
            entry -> (entry.named() ? "[%1$s <%1$s>]" : "[%s]").formatted(entry.argument().name()));
  }

  /** Removes the entry for the next word. If that word is an entry's name, it is consumed. */
  private static Optional<Entry> take(List<Entry> left, CommandInput input) {
    String word = input.peekString();
    Optional<Entry> next =
        left.stream()
            .filter(entry -> entry.named() && entry.argument().name().equalsIgnoreCase(word))
            .findFirst()
            .or(() -> nextPositional(left));
    next.ifPresent(left::remove);
    next.filter(Entry::named).ifPresent(entry -> input.readString());
    return next;
  }

  private static Optional<Entry> nextPositional(List<Entry> left) {
    return left.stream().filter(entry -> !entry.named()).findFirst();
  }

  private static List<String> names(Sender sender, List<Entry> left) {
    return left.stream()
        .filter(entry -> entry.named() && entry.missingPermission(sender).isEmpty())
        .map(entry -> entry.argument().name())
        .toList();
  }

  private static Iterable<? extends Suggestion> values(
      CommandContext<Sender> context, Entry entry) {
    SuggestionProvider<Sender> provider = entry.argument().suggestionProvider();
    return provider.suggestionsFuture(context, CommandInput.empty()).resultNow();
  }

  private static ArgumentParseResult<Boolean> invalid(Message reason) {
    return ArgumentParseResult.failure(CommandRefusedException.invalid(reason));
  }
}
