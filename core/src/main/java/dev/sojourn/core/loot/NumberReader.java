package dev.sojourn.core.loot;

import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.random.RandomGenerator;

/** Reads number providers. */
final class NumberReader {
  private static final Amount ZERO = new Amount.Constant(0);
  private static final Amount ONE = new Amount.Constant(1);
  private static final int MAX_WEIGHT = 1_000_000_000;

  private final Function<Node, Predicate<RandomGenerator>> conditions;
  private final LootFiles.Registry<Amount> files;

  /** {@code conditions} reads the condition of a section. */
  NumberReader(LootFiles files, Function<Node, Predicate<RandomGenerator>> conditions) {
    this.conditions = conditions;
    this.files =
        files.parts(
            "number provider",
            List.of("context_int_provider", "context_float_provider"),
            this::read);
  }

  /**
   * A number, a {@code min} and a {@code max}, a provider with a {@code type}, or the id of one.
   */
  Amount read(Node node) {
    if (!node.isSection()) {
      return isReference(node)
          ? named(node).stream().findFirst().orElse(ONE)
          : new Amount.Constant(node.decimal(-Amount.LIMIT, Amount.LIMIT).required());
    }
    String type = Ids.brief(node.get("type").id().or("minecraft:uniform"));
    return switch (type) {
      case "constant" -> read(node.get("value"));
      case "uniform" -> new Amount.Uniform(read(node.get("min")), read(node.get("max")));
      case "binomial" -> new Amount.Binomial(read(node.get("n")), read(node.get("p")));
      case "sum" -> new Amount.Combined(all(node.get("summands")), Double::sum);
      case "add" -> new Amount.Combined(all(node.get("inputs")), Double::sum);
      case "mul" -> new Amount.Combined(all(node.get("inputs")), (left, right) -> left * right);
      case "min" -> new Amount.Combined(all(node.get("inputs")), Math::min);
      case "max" -> new Amount.Combined(all(node.get("inputs")), Math::max);
      case "sub" -> new Amount.Combined(sides(node), (left, right) -> left - right);
      case "div" -> new Amount.Combined(sides(node), (left, right) -> left / right);
      case "from_int" -> converted(read(node.get("input")), (input, random) -> input.whole(random));
      case "from_float" ->
          converted(read(node.get("input")), (input, random) -> (int) input.decimal(random));
      case "weighted_list" -> weighted(node.get("distribution"));
      case "conditional" -> conditional(node);
      default -> {
        node.foreign()
            .warn("The number provider " + Names.quote(type) + " is not supported. Using 1.");
        yield ONE;
      }
    };
  }

  /** One number, or a {@code min} and a {@code max} of which either may be left out. */
  Amount.Uniform range(Node node) {
    if (!node.isSection() || node.get("type").isPresent()) {
      Amount only = read(node);
      return new Amount.Uniform(only, only);
    }
    return new Amount.Uniform(
        node.get("min").ifPresent(this::read).orElse(new Amount.Constant(-Amount.LIMIT)),
        node.get("max").ifPresent(this::read).orElse(new Amount.Constant(Amount.LIMIT)));
  }

  private List<Amount> all(Node list) {
    return isReference(list) ? named(list) : list.list(this::read).required();
  }

  private List<Amount> sides(Node node) {
    return List.of(read(node.get("left")), read(node.get("right")));
  }

  private List<Amount> named(Node node) {
    return files.named(node, ONE, "it is 1");
  }

  private static boolean isReference(Node node) {
    return !node.isSection() && !node.isList() && node.string().or("").contains(":");
  }

  private static Amount converted(Amount input, ToIntBiFunction<Amount, RandomGenerator> value) {
    return new Amount.Chosen(random -> new Amount.Constant(value.applyAsInt(input, random)));
  }

  private Amount conditional(Node node) {
    Predicate<RandomGenerator> condition = conditions.apply(node);
    Amount onTrue = read(node.get("on_true"));
    Amount onFalse = node.get("on_false").ifPresent(this::read).orElse(ZERO);
    return new Amount.Chosen(random -> condition.test(random) ? onTrue : onFalse);
  }

  private Amount weighted(Node list) {
    record Option(Amount amount, int weight) {}
    List<Option> options =
        list.list(item ->
                new Option(
                    read(item.get("data")), item.get("weight").clampedInteger(0, MAX_WEIGHT).or(1)))
            .required();
    return new Amount.Chosen(
        random -> Roll.pick(options, Option::weight, random).map(Option::amount).orElse(ZERO));
  }
}
