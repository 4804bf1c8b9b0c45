package dev.sojourn.gameplay.loot;

import dev.sojourn.formats.document.ConfigNode;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.random.RandomGenerator;

/**
 * Reads loot conditions. A reward has no killer, tool or block, so only conditions of chance can be
 * evaluated.
 */
final class LootConditionReader {

  private static final String A_CONDITION = "a condition, or the id of a predicate";

  private final NumberProviderReader numbers;
  private final LootFileLoader.Registry<Predicate<RandomGenerator>> predicates;

  LootConditionReader(LootFileLoader files) {
    numbers = new NumberProviderReader(files, this::of);
    predicates = files.parts("predicate", List.of("predicate", "predicates"), this::all);
  }

  /** Numbers and conditions can each hold the other, so their readers come as a pair. */
  NumberProviderReader numbers() {
    return numbers;
  }

  /**
   * Reads the {@code conditions} of a pool, an entry or a function, named {@code condition} since
   * 26.3.
   */
  Predicate<RandomGenerator> of(ConfigNode parent) {
    return all(parent.get("conditions")).and(all(parent.get("condition")));
  }

  private Predicate<RandomGenerator> all(ConfigNode node) {
    List<Predicate<RandomGenerator>> terms = terms(node);
    return random -> terms.stream().allMatch(term -> term.test(random));
  }

  private Predicate<RandomGenerator> any(ConfigNode node) {
    List<Predicate<RandomGenerator>> terms = terms(node);
    return random -> terms.stream().anyMatch(term -> term.test(random));
  }

  /**
   * Reads a condition, the id of a predicate, a {@code #tag} of them, or a list of any of those.
   */
  private List<Predicate<RandomGenerator>> terms(ConfigNode node) {
    return node.list(this::term).or(List.of()).stream().flatMap(List::stream).toList();
  }

  private List<Predicate<RandomGenerator>> term(ConfigNode node) {
    if (node.isList()) {
      return List.of(all(node));
    }
    return node.isSection()
        ? List.of(read(node))
        : predicates.named(node, fixed(false), "it never holds");
  }

  private Predicate<RandomGenerator> read(ConfigNode node) {
    String type = node.getEither("condition", "type").typeName().required();
    return switch (type) {
      // Looting and fortune count as none, so what they would add is ignored.
      case "random_chance" -> chance(node.get("chance"));
      case "random_chance_with_looting" -> chance(node.ignore("looting_multiplier").get("chance"));
      case "random_chance_with_enchanted_bonus" ->
          chance(node.ignore("enchantment", "enchanted_chance").get("unenchanted_chance"));
      case "table_bonus" ->
          node.ignore("enchantment").get("chances").list(this::chance).required().stream()
              .findFirst()
              .orElse(fixed(false));
      case "inverted" -> all(node.get("term").reportIfMissing(A_CONDITION)).negate();
      case "all_of" -> all(node.get("terms"));
      case "any_of", "alternative" -> any(node.get("terms"));
      case "reference" -> all(node.get("name").reportIfMissing(A_CONDITION));
      case "value_check" -> within(node.get("value"), node.get("range"), NumberProvider::nextInt);
      case "int_value_check" ->
          within(node.get("value"), node.get("test"), NumberProvider::nextInt);
      case "float_value_check" ->
          within(node.get("value"), node.get("test"), NumberProvider::nextDouble);
      case "survives_explosion" -> fixed(true);
      case "killed_by_player" -> fixed(!node.get("inverse").bool().or(false));
      default -> node.unsupported("condition", type, "and never holds", fixed(false));
    };
  }

  private static Predicate<RandomGenerator> fixed(boolean holds) {
    return random -> holds;
  }

  private Predicate<RandomGenerator> chance(ConfigNode node) {
    NumberProvider chance = numbers.read(node);
    return random -> random.nextDouble() < chance.nextDouble(random);
  }

  private Predicate<RandomGenerator> within(
      ConfigNode valueNode,
      ConfigNode rangeNode,
      ToDoubleBiFunction<NumberProvider, RandomGenerator> draw) {
    NumberProvider value = numbers.read(valueNode);
    NumberProvider.Uniform range = numbers.range(rangeNode);
    return random -> {
      double drawn = draw.applyAsDouble(value, random);
      return drawn >= draw.applyAsDouble(range.min(), random)
          && drawn <= draw.applyAsDouble(range.max(), random);
    };
  }
}
