package dev.sojourn.common.command;

import dev.sojourn.common.text.PlayerTextSanitizer;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.formats.document.NumberParser;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Sender;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.incendo.cloud.component.CommandComponent;
import org.incendo.cloud.context.CommandContext;
import org.incendo.cloud.context.CommandInput;
import org.incendo.cloud.key.CloudKey;
import org.incendo.cloud.parser.ArgumentParseResult;
import org.incendo.cloud.parser.ArgumentParser;
import org.incendo.cloud.parser.ParserDescriptor;
import org.incendo.cloud.suggestion.SuggestionProvider;

/**
 * The kinds of argument that commands take. Unlike Cloud's standard parsers, these forgive letter
 * case and separators, refuse in the sender's language with the nearest match, and fill in
 * placeholders.
 */
public final class CommandArguments {
  static final CloudKey<Placeholders> PLACEHOLDERS =
      CloudKey.of("sojourn:placeholders", Placeholders.class);

  /**
   * The values of a line's {@code {name}} placeholders. They are filled in only where text has been
   * read as an argument, so a value can neither add a word nor name a command.
   */
  record Placeholders(Map<String, String> values) {
    private static final Pattern NAME = Pattern.compile("\\{(\\w+)}");

    String fill(String text) {
      return NAME.matcher(text)
          .replaceAll(found ->
              Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group())));
    }
  }

  private CommandArguments() {}

  /** Any one word. */
  public static CommandComponent.Builder<Sender, String> word(String name) {
    return argument(name, String.class, false, (sender, word) -> word);
  }

  /**
   * The rest of the line, as {@linkplain PlayerTextSanitizer#oneLine one plain line} that is not
   * empty.
   */
  public static CommandComponent.Builder<Sender, String> text(String name) {
    return argument(
        name,
        String.class,
        true,
        (sender, text) ->
            Optional.of(PlayerTextSanitizer.oneLine(text))
                .filter(line -> !line.isEmpty())
                .orElseThrow(() -> CommandRefusedException.invalid(CommandErrors.missing(name))));
  }

  /** One of the names or ids that exist right now, matched as by {@link NameMatcher#find}. */
  public static CommandComponent.Builder<Sender, String> choice(
      String name, Function<Sender, ? extends Collection<String>> choices) {
    return argument(name, String.class, false, (sender, word) -> find(word, choices.apply(sender)))
        .suggestionProvider(suggesting(choices));
  }

  public static <E extends Enum<E>> CommandComponent.Builder<Sender, E> choice(
      String name, Class<E> type) {
    List<E> constants = List.of(type.getEnumConstants());
    List<String> names = constants.stream().map(e -> e.name().toLowerCase(Locale.ROOT)).toList();
    return argument(
            name, type, false, (sender, word) -> constants.get(names.indexOf(find(word, names))))
        .suggestionProvider(suggesting(sender -> names));
  }

  /** An online player. Only letter case is ignored, since {@code Ann} and {@code Ann_} differ. */
  public static CommandComponent.Builder<Sender, Player> player(
      String name, Supplier<? extends Collection<Player>> online) {
    Supplier<List<String>> names = () -> online.get().stream().map(Player::name).toList();
    return argument(
            name,
            Player.class,
            false,
            (sender, word) ->
                online.get().stream()
                    .filter(player -> player.name().equalsIgnoreCase(word))
                    .max(Comparator.comparing(player -> player.name().equals(word)))
                    .orElseThrow(() ->
                        CommandRefusedException.invalid(
                            Message.of("common.argument.not-online")
                                .with("hint", CommandErrors.nearest(word, names.get())))))
        .suggestionProvider(suggesting(sender -> names.get()));
  }

  public static CommandComponent.Builder<Sender, Integer> integer(String name, int min, int max) {
    return argument(
        name,
        Integer.class,
        false,
        (sender, word) -> {
          double number =
              NumberParser.parse(word)
                  .filter(NumberParser::isWhole)
                  .orElseThrow(() ->
                      CommandRefusedException.invalid(Message.of("common.argument.not-whole")))
                  .doubleValue();
          if (number < min || number > max) {
            Message reason =
                number < min
                    ? Message.of("common.argument.too-small").with("limit", min)
                    : Message.of("common.argument.too-large").with("limit", max);
            throw CommandRefusedException.invalid(reason);
          }
          return (int) number;
        });
  }

  /** What Tab offers for an argument's first word. It does not limit what is accepted. */
  public static SuggestionProvider<Sender> suggesting(
      Function<Sender, ? extends Collection<String>> offered) {
    // Cloud also asks an argument that failed to parse about the words after it.
    return SuggestionProvider.blockingStrings((context, input) ->
        input.remainingTokens() > 1 ? List.of() : offered.apply(context.sender()));
  }

  /** The argument's name as a usage line shows it. */
  static String label(CommandComponent<Sender> argument) {
    return argument.name()
        + (argument.parser() instanceof WordParser<?> parser && parser.greedy() ? "..." : "");
  }

  private static String find(String word, Collection<String> known) {
    return NameMatcher.find(word, known)
        .orElseThrow(() ->
            CommandRefusedException.invalid(
                Message.of("common.argument.unknown")
                    .with("hint", CommandErrors.nearestOrAll(word, known))));
  }

  private static <T> CommandComponent.Builder<Sender, T> argument(
      String name, Class<T> type, boolean greedy, BiFunction<Sender, String, T> reader) {
    return CommandComponent.builder(
        name, ParserDescriptor.of(new WordParser<>(name, greedy, reader), type));
  }

  /** Reads one word, or if greedy all that remain. The reader throws if it refuses them. */
  private record WordParser<T>(String name, boolean greedy, BiFunction<Sender, String, T> reader)
      implements ArgumentParser<Sender, T> {
    @Override
    public ArgumentParseResult<T> parse(CommandContext<Sender> context, CommandInput input) {
      String typed = greedy ? input.read(input.remainingLength()).strip() : input.readString();
      String text = context.optional(PLACEHOLDERS).map(values -> values.fill(typed)).orElse(typed);
      try {
        return ArgumentParseResult.success(reader.apply(context.sender(), text));
      } catch (CommandRefusedException e) {
        return ArgumentParseResult.failure(
            CommandRefusedException.invalid(
                e.reason().with("argument", name).with("input", CommandErrors.truncate(text))));
      }
    }
  }
}
