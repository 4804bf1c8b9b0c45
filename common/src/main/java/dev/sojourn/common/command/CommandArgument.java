package dev.sojourn.common.command;

import dev.sojourn.common.text.PlayerTextSanitizer;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.formats.document.NumberParser;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Sender;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A named, typed argument of a command. A handler also uses it as the key to get the parsed value.
 */
public final class CommandArgument<T> {
  private final String name;
  private final boolean greedy;
  private final BiFunction<Sender, String, ArgumentParseResult<T>> reader;
  private final Function<Sender, ? extends Collection<String>> suggestions;

  private CommandArgument(
      String name,
      boolean greedy,
      BiFunction<Sender, String, ArgumentParseResult<T>> reader,
      Function<Sender, ? extends Collection<String>> suggestions) {
    this.name = name;
    this.greedy = greedy;
    this.reader = reader;
    this.suggestions = suggestions;
  }

  /** Any one word. */
  public static CommandArgument<String> word(String name) {
    return of(name, (sender, word) -> new ArgumentParseResult.Value<>(word));
  }

  /**
   * The rest of the line, as {@linkplain PlayerTextSanitizer#oneLine one plain line} that is not
   * empty.
   */
  public static CommandArgument<String> text(String name) {
    return new CommandArgument<>(
        name,
        true,
        (sender, text) ->
            ArgumentParseResult.of(
                Optional.of(PlayerTextSanitizer.oneLine(text)).filter(line -> !line.isEmpty()),
                () -> Message.of("common.command.missing")),
        sender -> List.of());
  }

  /**
   * One of the names or ids that the sender may use right now, matched as by {@link
   * NameMatcher#find}.
   */
  public static CommandArgument<String> choice(
      String name, Function<Sender, ? extends Collection<String>> choices) {
    return CommandArgument.<String>of(
            name,
            (sender, word) -> {
              Collection<String> known = choices.apply(sender);
              return ArgumentParseResult.of(
                  NameMatcher.find(word, known),
                  () ->
                      Message.of("common.argument.unknown")
                          .with("hint", CommandErrorHints.nearestOrAll(word, known)));
            })
        .suggesting(choices);
  }

  public static <E extends Enum<E>> CommandArgument<E> choice(String name, Class<E> type) {
    Map<String, E> constants = new LinkedHashMap<>();
    for (E constant : type.getEnumConstants()) {
      constants.put(constant.name().toLowerCase(Locale.ROOT), constant);
    }
    return choice(name, sender -> constants.keySet())
        .map(found -> Optional.ofNullable(constants.get(found)).orElseThrow());
  }

  /** An online player. Only letter case is ignored, since {@code Ann} and {@code Ann_} differ. */
  public static <P extends Sender> CommandArgument<P> player(
      String name, Supplier<? extends Collection<P>> online) {
    Supplier<List<String>> names = () -> online.get().stream().map(Sender::name).toList();
    return CommandArgument.<P>of(
            name,
            (sender, word) ->
                ArgumentParseResult.of(
                    online.get().stream()
                        .filter(player -> player.name().equals(word))
                        .findFirst()
                        .or(() ->
                            online.get().stream()
                                .filter(player -> player.name().equalsIgnoreCase(word))
                                .findFirst()),
                    () ->
                        Message.of("common.argument.not-online")
                            .with("hint", CommandErrorHints.nearest(word, names.get()))))
        .suggesting(sender -> names.get());
  }

  public static CommandArgument<Integer> integer(String name, int min, int max) {
    return of(
        name,
        (sender, word) ->
            ArgumentParseResult.of(
                    NumberParser.parse(word).filter(NumberParser::isWhole),
                    () -> Message.of("common.argument.not-whole"))
                .then(number -> within(number, min, max))
                .then(number -> new ArgumentParseResult.Value<>(number.intValue())));
  }

  public static CommandArgument<Double> decimal(String name, double min, double max) {
    return of(
        name,
        (sender, word) ->
            ArgumentParseResult.of(
                    NumberParser.parse(word).filter(n -> Double.isFinite(n.doubleValue())),
                    () -> Message.of("common.argument.not-number"))
                .then(number -> within(number, min, max))
                .then(number -> new ArgumentParseResult.Value<>(number.doubleValue())));
  }

  /** Any well-formed id. The parsed value has its namespace and is in lower case. */
  public static CommandArgument<String> id(String name) {
    return of(
        name,
        (sender, word) ->
            ArgumentParseResult.of(
                NameMatcher.id(word, "minecraft"), () -> Message.of("common.argument.not-id")));
  }

  /** Sets what Tab offers, without limiting what is accepted. */
  public CommandArgument<T> suggesting(Function<Sender, ? extends Collection<String>> offered) {
    return new CommandArgument<>(name, greedy, reader, offered);
  }

  public <R> CommandArgument<R> map(Function<T, R> convert) {
    return new CommandArgument<>(
        name,
        greedy,
        reader.andThen(argumentParseResult ->
            argumentParseResult.then(
                value -> new ArgumentParseResult.Value<>(convert.apply(value)))),
        suggestions);
  }

  String name() {
    return name;
  }

  boolean isGreedy() {
    return greedy;
  }

  ArgumentParseResult<T> read(Sender sender, String input) {
    ArgumentParseResult<T> argumentParseResult = reader.apply(sender, input);
    return argumentParseResult instanceof ArgumentParseResult.Refused<T> refused
        ? new ArgumentParseResult.Refused<>(
            refused
                .reason()
                .with("argument", name)
                .with("input", CommandErrorHints.truncate(input)))
        : argumentParseResult;
  }

  Collection<String> suggestions(Sender sender) {
    return suggestions.apply(sender);
  }

  private static <T> CommandArgument<T> of(
      String name, BiFunction<Sender, String, ArgumentParseResult<T>> reader) {
    return new CommandArgument<>(name, false, reader, sender -> List.of());
  }

  private static ArgumentParseResult<BigDecimal> within(BigDecimal number, double min, double max) {
    if (number.doubleValue() < min) {
      return new ArgumentParseResult.Refused<>(
          Message.of("common.argument.too-small").with("limit", min));
    }
    if (number.doubleValue() > max) {
      return new ArgumentParseResult.Refused<>(
          Message.of("common.argument.too-large").with("limit", max));
    }
    return new ArgumentParseResult.Value<>(number);
  }
}
