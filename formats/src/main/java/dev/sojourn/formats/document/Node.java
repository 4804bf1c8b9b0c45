package dev.sojourn.formats.document;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.Problem.Severity;
import dev.sojourn.formats.document.Tree.Entry;
import dev.sojourn.formats.document.Tree.Mapping;
import dev.sojourn.formats.document.Tree.Nothing;
import dev.sojourn.formats.document.Tree.Scalar;
import dev.sojourn.formats.document.Tree.Sequence;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A position in a {@link Document}, which may have no value. Navigate with {@link #get}, choose a
 * type, and say what to do if it is absent: {@code node.get("radius").integer(1,
 * 250_000).or(4096)}. A user's mistakes are collected and not thrown, unless there are too many. A
 * node can be passed to another class, which reads its own section.
 */
public final class Node {
  private final Report report;
  private final String path;
  private final int line;
  private final Tree tree;

  /** Whether this is absent only because its parent is invalid, which has already been reported. */
  private final boolean excused;

  private @Nullable Keys keys;
  private @Nullable List<Node> items;
  private boolean foreign;
  private boolean lenient;
  private boolean secret;
  private boolean givenUp;

  Node(Report report, String path, Entry entry, boolean excused) {
    this.report = report;
    this.path = path;
    this.line = entry.line();
    this.tree = entry.value();
    this.excused = excused;
  }

  public String file() {
    return report.file();
  }

  /** For an absent node, the line of the section that lacks it. */
  public int line() {
    return line;
  }

  public String path() {
    return path;
  }

  /** False for a key that is missing, {@code null} or followed by nothing. */
  public boolean isPresent() {
    return !(tree instanceof Nothing);
  }

  public boolean isSection() {
    return tree instanceof Mapping;
  }

  public boolean isList() {
    return tree instanceof Sequence;
  }

  /**
   * Reports an error here, for a check of the caller's own. Give a sentence that names the value.
   */
  public void error(String message) {
    report.add(Severity.ERROR, line, path, discreet(message));
  }

  /** An {@link #error} in multi-line text, at {@code lines} lines below this node's first line. */
  public void errorBelow(int lines, String message) {
    report.add(Severity.ERROR, line + lines, path, message);
  }

  public void warn(String message) {
    report.add(Severity.WARNING, line, path, discreet(message));
  }

  /** Reports a problem of a file that this node refers to. An error refuses this document too. */
  public void relay(Problem problem) {
    report.add(problem);
  }

  /**
   * The value under a key, matched in any letter case and with any separators. Asking for a key
   * marks it as known.
   */
  public Node get(String key) {
    return keys().get(key);
  }

  /** A section whose keys are the author's own, as written and in order. Empty if absent. */
  public SequencedMap<String, Node> entries() {
    return keys().all();
  }

  /** A list's items. Empty if absent; a lone value counts as a list of one. */
  public List<Node> items() {
    if (!(tree instanceof Sequence sequence)) {
      return isPresent() ? List.of(this) : List.of();
    }
    if (items == null) {
      List<Node> nodes = new ArrayList<>();
      for (Entry item : sequence.items()) {
        nodes.add(below(path + "[" + nodes.size() + "]", item, false));
      }
      items = List.copyOf(nodes);
    }
    return items;
  }

  /** Lets this one section have keys that nobody asks for, as when its {@code type} was wrong. */
  public Node allowOtherKeys() {
    keys().allowOthers();
    return this;
  }

  /** Marks this subtree as a vanilla format, where an unknown or repeated key is only a warning. */
  public Node lenient() {
    lenient = true;
    return this;
  }

  /**
   * Accepts these keys with any value. Use it for keys of the format that Sojourn does not need.
   */
  public Node ignore(String... names) {
    for (String name : names) {
      get(name).foreign();
    }
    return this;
  }

  /**
   * Turns off key checks in this subtree, because it is free-form or has been reported as a whole.
   */
  public Node foreign() {
    foreign = true;
    return this;
  }

  /**
   * Marks a section that may hold a secret. Call it before reading the section. A typo can join the
   * secret to any key or value in it, so messages quote only the first word of each.
   */
  public Node secret() {
    secret = true;
    return this;
  }

  /** Text as written; a number or a boolean counts as text. */
  public Field<String> string() {
    return text("text");
  }

  /** Also yes, no, on and off. */
  public Field<Boolean> bool() {
    return text("true or false").map(Scalars::bool).standingIn(false);
  }

  public Field<Integer> integer(int min, int max) {
    return number(Range.whole(min, max)).map(BigDecimal::intValue);
  }

  public Field<Long> longInteger(long min, long max) {
    return number(Range.whole(min, max)).map(BigDecimal::longValue);
  }

  public Field<Double> decimal(double min, double max) {
    return number(Range.decimal(min, max)).map(BigDecimal::doubleValue);
  }

  /** A value that is out of range is clamped, with a warning. */
  public Field<Integer> clampedInteger(int min, int max) {
    return clamped(Range.whole(min, max)).map(BigDecimal::intValue);
  }

  /** A value that is out of range is clamped, with a warning. */
  public Field<Double> clampedDecimal(double min, double max) {
    return clamped(Range.decimal(min, max)).map(BigDecimal::doubleValue);
  }

  /** Such as {@code 30s} or {@code 1h 30m}; never negative. */
  public Field<Duration> duration() {
    return text("a duration, such as 30s").map(Durations::parse).standingIn(Duration.ofSeconds(1));
  }

  /** A lower-case {@code namespace:path}, in {@code minecraft} unless it says otherwise. */
  public Field<String> id() {
    return id("minecraft");
  }

  public Field<String> id(String defaultNamespace) {
    return text("an id")
        .map(text -> Scalars.id(text, defaultNamespace))
        .standingIn(defaultNamespace + ":missing");
  }

  /** An {@linkplain #id() id}, which keeps a leading {@code #}. */
  public Field<String> idOrTag() {
    return text("an id or a #tag").map(Scalars::idOrTag).standingIn("minecraft:missing");
  }

  /**
   * One of these names or ids, returned as it is spelled in {@code known}. See {@link Names#find}.
   */
  public Field<String> oneOf(Collection<String> known) {
    return text("a name")
        .map(text -> Scalars.oneOf(text, known))
        .standingIn(known.stream().findFirst().orElse(""));
  }

  /** Likewise, or an old id that {@code renames} turns into one of them. */
  public Field<String> oneOf(Collection<String> known, UnaryOperator<String> renames) {
    return text("a name")
        .map(text ->
            Names.id(text, "minecraft")
                .map(renames)
                .filter(known::contains)
                .orElseGet(() -> Scalars.oneOf(text, known)))
        .standingIn(known.stream().findFirst().orElse(""));
  }

  /** The value of one of these names or ids. */
  public <T> Field<T> oneOf(Map<String, T> known) {
    return oneOf(known.keySet()).map(name -> Optional.ofNullable(known.get(name)).orElseThrow());
  }

  public <E extends Enum<E>> Field<E> oneOf(Class<E> type) {
    return oneOf(Scalars.constants(type));
  }

  /** One whole number for each axis: {@code [1, 2]}, {@code {x: 1, z: 2}} or {@code "1 2"}. */
  public Field<List<Integer>> coordinates(String... axes) {
    List<String> names = List.of(axes);
    return field(
        names.toString(),
        Coordinates.read(this, names).orElse(null),
        Collections.nCopies(axes.length, 0));
  }

  public Field<BlockPos> blockPos() {
    return coordinates("x", "y", "z").map(at -> new BlockPos(at.get(0), at.get(1), at.get(2)));
  }

  /** Reads each of the {@link #items}. */
  public <T> Field<List<T>> list(Function<Node, T> reader) {
    List<T> values = items().stream().flatMap(item -> item.attempt(reader).stream()).toList();
    return field("a list", isPresent() ? values : null, List.of());
  }

  /** Reads each of the {@link #entries}, given its key, and keeps their order. */
  public <T> Field<SequencedMap<String, T>> map(BiFunction<String, Node, T> reader) {
    SequencedMap<String, T> values = new LinkedHashMap<>();
    entries()
        .forEach((key, node) ->
            node.attempt(n -> reader.apply(key, n)).ifPresent(value -> values.put(key, value)));
    return field(
        "a section", isSection() ? Collections.unmodifiableSequencedMap(values) : null, values);
  }

  /** Reads this node only if it is there: for a section that is optional as a whole. */
  public <T> Optional<T> ifPresent(Function<Node, T> reader) {
    return isPresent() ? attempt(reader) : Optional.empty();
  }

  /** Free-form data, such as NBT: a Map, List, String, Boolean, Integer, Long or Double. */
  public Field<Object> raw() {
    foreign();
    return field("a value", isPresent() ? tree.plain() : null, Map.of());
  }

  /**
   * Runs a reader. If it throws, because a constructor rejected a value or because of a
   * placeholder, this node is abandoned and the rest of the document is still read.
   */
  <T> Optional<T> attempt(Function<Node, T> reader) {
    int earlierErrors = report.errors();
    try {
      return Optional.of(reader.apply(this));
    } catch (IllegalArgumentException | InputException e) {
      if (report.errors() == earlierErrors) {
        error(String.valueOf(e.getMessage()));
      }
    } catch (RuntimeException e) {
      if (report.errors() == 0) {
        throw e;
      }
    }
    report.stopIfFlooded();
    givenUp = true;
    return Optional.empty();
  }

  InputException refusal() {
    return new InputException(report.problems());
  }

  void checkKeys(boolean partlyRead, Severity inherited) {
    Severity severity = lenient ? Severity.WARNING : inherited;
    if (!foreign && keys != null) {
      keys.check(partlyRead || givenUp, severity);
    }
    if (!foreign && items != null) {
      items.forEach(item -> item.checkKeys(partlyRead || givenUp, severity));
    }
  }

  void reportIfMissing(String expected) {
    if (!isPresent() && !excused) {
      error("This is missing. Expected " + expected + ".");
    }
  }

  String describe() {
    return tree.describe();
  }

  Node below(String path, Entry entry, boolean excused) {
    Node node = new Node(report, path, entry, excused);
    node.secret = secret;
    return node;
  }

  /**
   * The part of a key or value that a message may quote. A file that is one bare value may hold
   * anything, so it is treated as a secret too.
   */
  String shown(String text) {
    return secret || (path.isEmpty() && !isSection()) ? Secrets.firstWord(text) : text;
  }

  private String discreet(String message) {
    return tree instanceof Scalar scalar
        ? message.replace(describe(), Names.quote(shown(scalar.text())))
        : message;
  }

  private Keys keys() {
    if (keys == null) {
      boolean wrong = isPresent() && !isSection();
      if (wrong) {
        mismatch("a section of keys and values");
      }
      Mapping mapping = tree instanceof Mapping own ? own : new Mapping(Map.of(), List.of());
      keys = new Keys(report, this, mapping, excused || wrong);
    }
    return keys;
  }

  private Field<String> text(String expected) {
    if (tree instanceof Scalar scalar) {
      if (!Encodings.isDamaged(scalar.text())) {
        return field(expected, scalar.text(), "");
      }
      error((secret ? "This value" : describe()) + " " + Encodings.NOT_UNICODE);
    } else if (isPresent()) {
      mismatch(expected);
    }
    return field(expected, null, "");
  }

  private Field<BigDecimal> number(Range range) {
    return text(range.noun()).map(range::require).standingIn(range.clamp(BigDecimal.ONE));
  }

  private Field<BigDecimal> clamped(Range range) {
    Field<BigDecimal> number = text(range.noun()).map(range::number);
    number
        .optional()
        .filter(n -> !range.contains(n))
        .ifPresent(n -> warn(range.complaint(n) + " Using " + Range.show(range.clamp(n)) + "."));
    return number.map(range::clamp).standingIn(range.clamp(BigDecimal.ONE));
  }

  private <T> Field<T> field(String expected, @Nullable T value, T standIn) {
    return new Field<>(this, expected, value, () -> standIn);
  }

  private void mismatch(String expected) {
    String advice = tree instanceof Scalar scalar ? SyntaxErrors.adviceOn(scalar.text()) : "";
    error("Expected " + expected + ", but found " + describe() + "." + advice);
  }
}
