package dev.sojourn.core.loot;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Workmanship;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Reads item functions. */
final class TouchReader {
  /** A whole inventory of full stacks. */
  private static final int MAX_COUNT = 36 * 64;

  private static final int MAX_LEVEL = 255;
  private static final Touch NONE = (item, random) -> Optional.of(item);

  private TouchReader() {}

  /** The {@code functions} of a table, a pool or an entry. */
  static Touch of(Node owner) {
    return Touch.inTurn(owner.get("functions").list(TouchReader::conditional).or(List.of()));
  }

  private static Touch conditional(Node node) {
    Predicate<RandomGenerator> condition = Conditions.of(node);
    Touch touch = read(node);
    return (item, random) -> (condition.test(random) ? touch : NONE).apply(item, random);
  }

  private static Touch read(Node node) {
    String type = Ids.brief(node.get("function").id().required());
    boolean adds = node.get("add").bool().or(false);
    return switch (type) {
      case "set_count" -> count(Amount.read(node.get("count")), adds);
      case "limit_count" -> limit(node.get("limit"));
      case "set_damage" -> damage(Amount.read(node.get("damage")), adds);
      case "set_name" -> named(text(node.get("name")));
      case "set_lore" -> lore(node.get("lore").list(TouchReader::text).required());
      case "set_potion" -> potion(node.get("id").id().required());
      case "set_enchantments" ->
          Touch.inTurn(
              List.copyOf(
                  node.get("enchantments")
                      .map((id, level) -> enchantment(id, level, adds))
                      .required()
                      .values()));
      case "enchant_randomly" -> Enchanter.read(node)::once;
      case "enchant_with_levels" ->
          withLevels(Enchanter.read(node), Amount.read(node.get("levels")));
      case "sequence" -> of(node);
      // These depend on a tool or a blast, and change nothing without one.
      case "explosion_decay", "apply_bonus", "looting_enchant", "enchanted_count_increase" -> NONE;
      default -> {
        node.warn("The function " + Names.quote(type) + " is not supported, and does nothing.");
        yield NONE;
      }
    };
  }

  private static Touch count(Amount count, boolean adds) {
    return (item, random) -> times(item, count.whole(random) + (adds ? item.count() : 0));
  }

  private static Touch limit(Node range) {
    Amount least =
        range.isSection()
            ? range.get("min").ifPresent(Amount::read).orElse(new Amount.Constant(1))
            : Amount.read(range);
    Amount most =
        range.isSection()
            ? range.get("max").ifPresent(Amount::read).orElse(new Amount.Constant(MAX_COUNT))
            : least;
    return (item, random) ->
        times(item, Math.min(Math.max(item.count(), least.whole(random)), most.whole(random)));
  }

  private static Optional<Item> times(Item item, int count) {
    return count > 0 ? Optional.of(item.times(Math.min(count, MAX_COUNT))) : Optional.empty();
  }

  /** The game's {@code damage} is the share of durability that is left. */
  private static Touch damage(Amount left, boolean adds) {
    return (item, random) -> {
      Workmanship work = item.workmanship();
      return Optional.of(item.with(work.worn((adds ? work.wear() : 1) - left.decimal(random))));
    };
  }

  private static Touch named(Message name) {
    return (item, random) -> Optional.of(item.named(name));
  }

  private static Touch lore(List<Message> lines) {
    return (item, random) -> Optional.of(item.withLore(lines));
  }

  private static Touch potion(String id) {
    return (item, random) -> Optional.of(item.with(item.workmanship().holding(id)));
  }

  private static Touch enchantment(String name, Node levelNode, boolean adds) {
    String id = Ids.full(name);
    Amount level = Amount.read(levelNode);
    if (!Enchanter.knows(id, levelNode)) {
      return NONE;
    }
    return (item, random) -> {
      int base = adds ? item.workmanship().enchantments().getOrDefault(id, 0) : 0;
      return Optional.of(Enchanter.put(item, id, Math.min(MAX_LEVEL, base + level.whole(random))));
    };
  }

  private static Touch withLevels(Enchanter enchanter, Amount levels) {
    return (item, random) -> Optional.of(enchanter.withLevels(item, levels.whole(random), random));
  }

  /** A text component's own words, without their style. {@code translate} names a message. */
  private static Message text(Node node) {
    if (node.isList()) {
      return node.items().stream().findFirst().map(TouchReader::text).orElse(Message.literal(""));
    }
    if (!node.isSection()) {
      return Message.literal(node.string().required());
    }
    Optional<Message> words =
        node.get("text")
            .string()
            .optional()
            .or(node.get("fallback").string()::optional)
            .map(Message::literal);
    return words.orElseGet(() -> Message.of(node.get("translate").string().required()));
  }
}
