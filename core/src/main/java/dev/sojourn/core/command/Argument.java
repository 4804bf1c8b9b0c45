package dev.sojourn.core.command;

import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.PlayerText;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Numbers;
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
public final class Argument<T> {
  private final String name;
  private final boolean greedy;
  private final BiFunction<Sender, String, Reading<T>> reader;
  private final Function<Sender, ? extends Collection<String>> suggestions;

  private Argument(
      String name,
      boolean greedy,
      BiFunction<Sender, String, Reading<T>> reader,
      Function<Sender, ? extends Collection<String>> suggestions) {
    this.name = name;
    this.greedy = greedy;
    this.reader = reader;
    this.suggestions = suggestions;
  }

  /** Any one word. */
  public static Argument<String> word(String name) {
    return of(name, (sender, word) -> new Reading.Value<>(word));
  }

  /** The rest of the line, as {@linkplain PlayerText#oneLine one plain line} that is not empty. */
  public static Argument<String> text(String name) {
    return new Argument<>(
        name,
        true,
        (sender, text) ->
            Reading.of(
                Optional.of(PlayerText.oneLine(text)).filter(line -> !line.isEmpty()),
                () -> Message.of("common.command.missing")),
        sender -> List.of());
  }

  /**
   * One of the names or ids that the sender may use right now, matched as by {@link Names#find}.
   */
  public static Argument<String> choice(
      String name, Function<Sender, ? extends Collection<String>> choices) {
    return Argument.<String>of(
            name,
            (sender, word) -> {
              Collection<String> known = choices.apply(sender);
              return Reading.of(
                  Names.find(word, known),
                  () ->
                      Message.of("common.argument.unknown").with("hint", Hints.about(word, known)));
            })
        .suggesting(choices);
  }

  public static <E extends Enum<E>> Argument<E> choice(String name, Class<E> type) {
    Map<String, E> constants = new LinkedHashMap<>();
    for (E constant : type.getEnumConstants()) {
      constants.put(constant.name().toLowerCase(Locale.ROOT), constant);
    }
    return choice(name, sender -> constants.keySet())
        .map(found -> Optional.ofNullable(constants.get(found)).orElseThrow());
  }

  /** An online player. Only letter case is ignored, since {@code Ann} and {@code Ann_} differ. */
  public static <P extends Sender> Argument<P> player(
      String name, Supplier<? extends Collection<P>> online) {
    Supplier<List<String>> names = () -> online.get().stream().map(Sender::name).toList();
    return Argument.<P>of(
            name,
            (sender, word) ->
                Reading.of(
                    online.get().stream()
                        .filter(player -> player.name().equals(word))
                        .findFirst()
                        .or(() ->
                            online.get().stream()
                                .filter(player -> player.name().equalsIgnoreCase(word))
                                .findFirst()),
                    () ->
                        Message.of("common.argument.not-online")
                            .with("hint", Hints.nearest(word, names.get()))))
        .suggesting(sender -> names.get());
  }

  public static Argument<Integer> integer(String name, int min, int max) {
    return of(
        name,
        (sender, word) ->
            Reading.of(
                    Numbers.parse(word).filter(Numbers::isWhole),
                    () -> Message.of("common.argument.not-whole"))
                .then(number -> within(number, min, max))
                .then(number -> new Reading.Value<>(number.intValue())));
  }

  public static Argument<Double> decimal(String name, double min, double max) {
    return of(
        name,
        (sender, word) ->
            Reading.of(
                    Numbers.parse(word).filter(n -> Double.isFinite(n.doubleValue())),
                    () -> Message.of("common.argument.not-number"))
                .then(number -> within(number, min, max))
                .then(number -> new Reading.Value<>(number.doubleValue())));
  }

  /** Any well-formed id. The parsed value has its namespace and is in lower case. */
  public static Argument<String> id(String name) {
    return of(
        name,
        (sender, word) ->
            Reading.of(Names.id(word, "minecraft"), () -> Message.of("common.argument.not-id")));
  }

  /** Sets what Tab offers, without limiting what is accepted. */
  public Argument<T> suggesting(Function<Sender, ? extends Collection<String>> offered) {
    return new Argument<>(name, greedy, reader, offered);
  }

  public <R> Argument<R> map(Function<T, R> convert) {
    return new Argument<>(
        name,
        greedy,
        reader.andThen(reading -> reading.then(value -> new Reading.Value<>(convert.apply(value)))),
        suggestions);
  }

  String name() {
    return name;
  }

  boolean isGreedy() {
    return greedy;
  }

  Reading<T> read(Sender sender, String input) {
    Reading<T> reading = reader.apply(sender, input);
    return reading instanceof Reading.Refused<T> refused
        ? new Reading.Refused<>(
            refused.reason().with("argument", name).with("input", Hints.echo(input)))
        : reading;
  }

  Collection<String> suggestions(Sender sender) {
    return suggestions.apply(sender);
  }

  private static <T> Argument<T> of(String name, BiFunction<Sender, String, Reading<T>> reader) {
    return new Argument<>(name, false, reader, sender -> List.of());
  }

  private static Reading<BigDecimal> within(BigDecimal number, double min, double max) {
    if (number.doubleValue() < min) {
      return new Reading.Refused<>(Message.of("common.argument.too-small").with("limit", min));
    }
    if (number.doubleValue() > max) {
      return new Reading.Refused<>(Message.of("common.argument.too-large").with("limit", max));
    }
    return new Reading.Value<>(number);
  }
}
