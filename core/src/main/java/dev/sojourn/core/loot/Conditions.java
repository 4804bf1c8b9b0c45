package dev.sojourn.core.loot;

import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Reads conditions. A reward has no killer, tool or block, so only those of chance can be told. */
final class Conditions {
  private Conditions() {}

  /** Whether all the {@code conditions} of a pool, an entry or a function hold. */
  static Predicate<RandomGenerator> of(Node owner) {
    return all(owner.get("conditions"));
  }

  private static Predicate<RandomGenerator> all(Node list) {
    List<Predicate<RandomGenerator>> terms = list.list(Conditions::read).or(List.of());
    return random -> terms.stream().allMatch(term -> term.test(random));
  }

  private static Predicate<RandomGenerator> any(Node list) {
    List<Predicate<RandomGenerator>> terms = list.list(Conditions::read).or(List.of());
    return random -> terms.stream().anyMatch(term -> term.test(random));
  }

  private static Predicate<RandomGenerator> read(Node node) {
    String type = Ids.brief(node.get("condition").id().required());
    return switch (type) {
      case "random_chance", "random_chance_with_looting" -> chance(node.get("chance"));
      case "random_chance_with_enchanted_bonus" -> chance(node.get("unenchanted_chance"));
      case "inverted" -> read(node.get("term")).negate();
      case "all_of" -> all(node.get("terms"));
      case "any_of", "alternative" -> any(node.get("terms"));
      case "survives_explosion", "killed_by_player" -> random -> true;
      default -> {
        node.warn("The condition " + Names.quote(type) + " is not supported, and never holds.");
        yield random -> false;
      }
    };
  }

  private static Predicate<RandomGenerator> chance(Node node) {
    Amount chance = Amount.read(node);
    return random -> random.nextDouble() < chance.decimal(random);
  }
}
