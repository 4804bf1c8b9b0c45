package dev.sojourn.gameplay.loot;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.NameMatcher;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.random.RandomGenerator;

/** Reads number providers. */
final class NumberProviderReader {
  private static final NumberProvider ZERO = new NumberProvider.Constant(0);
  private static final NumberProvider ONE = new NumberProvider.Constant(1);
  private static final int MAX_WEIGHT = 1_000_000_000;

  private final Function<ConfigNode, Predicate<RandomGenerator>> conditions;
  private final LootFileLoader.Registry<NumberProvider> files;

  /** {@code conditions} reads the condition of a section. */
  NumberProviderReader(
      LootFileLoader files, Function<ConfigNode, Predicate<RandomGenerator>> conditions) {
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
  NumberProvider read(ConfigNode node) {
    if (!node.isSection()) {
      return isReference(node)
          ? named(node).stream().findFirst().orElse(ONE)
          : new NumberProvider.Constant(
              node.decimal(-NumberProvider.LIMIT, NumberProvider.LIMIT).required());
    }
    String type = node.get("type").typeName().or("uniform");
    return switch (type) {
      case "constant" -> read(node.get("value"));
      case "uniform" -> new NumberProvider.Uniform(read(node.get("min")), read(node.get("max")));
      case "binomial" -> new NumberProvider.Binomial(read(node.get("n")), read(node.get("p")));
      case "sum" -> new NumberProvider.Combined(all(node.get("summands")), Double::sum);
      case "add" -> new NumberProvider.Combined(all(node.get("inputs")), Double::sum);
      case "mul" ->
          new NumberProvider.Combined(all(node.get("inputs")), (left, right) -> left * right);
      case "min" -> new NumberProvider.Combined(all(node.get("inputs")), Math::min);
      case "max" -> new NumberProvider.Combined(all(node.get("inputs")), Math::max);
      case "sub" -> new NumberProvider.Combined(sides(node), (left, right) -> left - right);
      case "div" -> new NumberProvider.Combined(sides(node), (left, right) -> left / right);
      case "from_int" ->
          converted(read(node.get("input")), (input, random) -> input.nextInt(random));
      case "from_float" ->
          converted(read(node.get("input")), (input, random) -> (int) input.nextDouble(random));
      case "weighted_list" -> weighted(node.get("distribution"));
      case "conditional" -> conditional(node);
      default -> {
        node.skipKeyChecks()
            .warn("The number provider " + NameMatcher.quote(type) + " is not supported. Using 1.");
        yield ONE;
      }
    };
  }

  /** One number, or a {@code min} and a {@code max} of which either may be left out. */
  NumberProvider.Uniform range(ConfigNode node) {
    if (!node.isSection() || node.get("type").isPresent()) {
      NumberProvider only = read(node);
      return new NumberProvider.Uniform(only, only);
    }
    return new NumberProvider.Uniform(
        node.get("min")
            .ifPresent(this::read)
            .orElse(new NumberProvider.Constant(-NumberProvider.LIMIT)),
        node.get("max")
            .ifPresent(this::read)
            .orElse(new NumberProvider.Constant(NumberProvider.LIMIT)));
  }

  private List<NumberProvider> all(ConfigNode list) {
    return isReference(list) ? named(list) : list.list(this::read).required();
  }

  private List<NumberProvider> sides(ConfigNode node) {
    return List.of(read(node.get("left")), read(node.get("right")));
  }

  private List<NumberProvider> named(ConfigNode node) {
    return files.named(node, ONE, "it is 1");
  }

  private static boolean isReference(ConfigNode node) {
    return !node.isSection() && !node.isList() && node.string().or("").contains(":");
  }

  private static NumberProvider converted(
      NumberProvider input, ToIntBiFunction<NumberProvider, RandomGenerator> value) {
    return new NumberProvider.Chosen(
        random -> new NumberProvider.Constant(value.applyAsInt(input, random)));
  }

  private NumberProvider conditional(ConfigNode node) {
    Predicate<RandomGenerator> condition = conditions.apply(node);
    NumberProvider onTrue = read(node.get("on_true"));
    NumberProvider onFalse = node.get("on_false").ifPresent(this::read).orElse(ZERO);
    return new NumberProvider.Chosen(random -> condition.test(random) ? onTrue : onFalse);
  }

  private NumberProvider weighted(ConfigNode list) {
    record Option(NumberProvider numberProvider, int weight) {}
    List<Option> options =
        list.list(item ->
                new Option(
                    read(item.get("data")), item.get("weight").clampedInteger(0, MAX_WEIGHT).or(1)))
            .required();
    return new NumberProvider.Chosen(random ->
        LootRollContext.pick(options, Option::weight, random)
            .map(Option::numberProvider)
            .orElse(ZERO));
  }
}
