package dev.sojourn.gameplay.loot;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.gameplay.loot.NumberProvider.Chosen;
import dev.sojourn.gameplay.loot.NumberProvider.Combined;
import dev.sojourn.gameplay.loot.NumberProvider.Constant;
import dev.sojourn.gameplay.loot.NumberProvider.Uniform;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.random.RandomGenerator;

/** Reads number providers. */
final class NumberProviderReader {
  private static final NumberProvider ZERO = new Constant(0);
  private static final NumberProvider ONE = new Constant(1);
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
          : new Constant(node.decimal(-NumberProvider.LIMIT, NumberProvider.LIMIT).required());
    }
    String type = node.get("type").typeName().or("uniform");
    return switch (type) {
      case "constant" -> read(node.get("value"));
      case "uniform" -> new Uniform(read(node.get("min")), read(node.get("max")));
      case "binomial" -> new NumberProvider.Binomial(read(node.get("n")), read(node.get("p")));
      case "sum" -> new Combined(all(node.get("summands")), Double::sum);
      case "add" -> new Combined(all(node.get("inputs")), Double::sum);
      case "mul" -> new Combined(all(node.get("inputs")), (left, right) -> left * right);
      case "min" -> new Combined(all(node.get("inputs")), Math::min);
      case "max" -> new Combined(all(node.get("inputs")), Math::max);
      case "sub" -> new Combined(sides(node), (left, right) -> left - right);
      case "div" -> new Combined(sides(node), (left, right) -> left / right);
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
  Uniform range(ConfigNode node) {
    if (!node.isSection() || node.has("type")) {
      NumberProvider only = read(node);
      return new Uniform(only, only);
    }
    return new Uniform(
        node.get("min").ifPresent(this::read).orElse(new Constant(-NumberProvider.LIMIT)),
        node.get("max").ifPresent(this::read).orElse(new Constant(NumberProvider.LIMIT)));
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
    return new Chosen(random -> new Constant(value.applyAsInt(input, random)));
  }

  private NumberProvider conditional(ConfigNode node) {
    Predicate<RandomGenerator> condition = conditions.apply(node);
    NumberProvider onTrue = read(node.get("on_true"));
    NumberProvider onFalse = node.get("on_false").ifPresent(this::read).orElse(ZERO);
    return new Chosen(random -> condition.test(random) ? onTrue : onFalse);
  }

  private NumberProvider weighted(ConfigNode list) {
    record Option(NumberProvider value, int weight) {}
    List<Option> options =
        list.list(item ->
                new Option(
                    read(item.get("data")), item.get("weight").clampedInteger(0, MAX_WEIGHT).or(1)))
            .required();
    return new Chosen(random ->
        LootRollContext.pick(options, Option::weight, random).map(Option::value).orElse(ZERO));
  }
}
