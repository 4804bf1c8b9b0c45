package dev.sojourn.core.loot;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Workmanship;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.block.Renames;
import dev.sojourn.formats.datapack.PackTags;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Reads item functions. */
final class TouchReader {
  /** A whole inventory of full stacks. */
  private static final int MAX_COUNT = 36 * 64;

  private static final int MAX_LEVEL = 255;

  private enum ListMode {
    APPEND,
    INSERT,
    REPLACE_ALL,
    REPLACE_SECTION
  }

  private final Conditions conditions;
  private final NumberReader numbers;
  private final KnownItems items;
  private final PackTags enchantmentTags;
  private final LootFiles.Registry<Touch> modifiers;

  TouchReader(LootFiles files, Conditions conditions, KnownItems items, PackTags enchantmentTags) {
    this.conditions = conditions;
    this.numbers = conditions.numbers();
    this.items = items;
    this.enchantmentTags = enchantmentTags;
    modifiers = files.parts("item modifier", List.of("item_modifier", "item_modifiers"), this::all);
  }

  /** The {@code functions} of a table, a pool or an entry: its {@code modifier} since 26.3. */
  Touch of(Node owner) {
    return Touch.inTurn(List.of(all(owner.get("functions")), all(owner.get("modifier"))));
  }

  /** A function, the id of an item modifier, a {@code #tag} of them, or a list of any of those. */
  private Touch all(Node node) {
    return Touch.inTurn(node.list(this::one).or(List.of()));
  }

  private Touch one(Node node) {
    if (node.isList()) {
      return all(node);
    }
    if (!node.isSection()) {
      return Touch.inTurn(modifiers.named(node, Touch.NONE, "it does nothing"));
    }
    Predicate<RandomGenerator> condition = conditions.of(node);
    Touch touch = read(node);
    return (item, random) -> (condition.test(random) ? touch : Touch.NONE).apply(item, random);
  }

  private Touch read(Node node) {
    Node typeNode = node.get(node.get("function").isPresent() ? "function" : "type");
    String type = Ids.brief(typeNode.id().required());
    return switch (type) {
      case "set_count" -> count(numbers.read(node.get("count")), adds(node));
      case "limit_count" -> limit(numbers.range(node.get("limit")));
      case "set_damage" -> damage(numbers.read(node.get("damage")), adds(node));
      case "set_item" -> material(node.get("item"));
      case "discard" -> (item, random) -> Optional.empty();
      case "set_name" -> named(TextReader.read(node.ignore("entity", "target").get("name")));
      case "set_lore" -> lore(node.ignore("entity"));
      case "set_potion" -> potion(node.get("id"));
      case "set_enchantments" -> enchantments(node.get("enchantments"), adds(node));
      case "enchant_randomly" -> enchanter(node)::once;
      case "enchant_with_levels" -> withLevels(enchanter(node), numbers.read(node.get("levels")));
      case "sequence" -> all(node.get("functions"));
      case "reference" -> one(node.get("name"));
      // These depend on a tool or a blast, and change nothing without one.
      case "explosion_decay", "apply_bonus", "looting_enchant", "enchanted_count_increase" -> {
        node.ignore("enchantment", "formula", "parameters", "count", "limit");
        yield Touch.NONE;
      }
      default -> {
        node.foreign()
            .warn("The function " + Names.quote(type) + " is not supported, and does nothing.");
        yield Touch.NONE;
      }
    };
  }

  private static boolean adds(Node function) {
    return function.get("add").bool().or(false);
  }

  private static Touch count(Amount count, boolean adds) {
    return (item, random) -> times(item, count.whole(random) + (adds ? item.count() : 0));
  }

  private static Touch limit(Amount.Uniform range) {
    return (item, random) ->
        times(
            item,
            Math.min(Math.max(item.count(), range.min().whole(random)), range.max().whole(random)));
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

  private Touch material(Node node) {
    Optional<String> material =
        items.findGiven(node.id().required(), node).filter(id -> !id.equals("minecraft:air"));
    return (item, random) ->
        material.map(id ->
            new Item(id, item.count(), item.name(), item.lore(), item.tags(), item.workmanship()));
  }

  private static Touch named(Message name) {
    return (item, random) -> Optional.of(item.named(name));
  }

  /** Before 1.20.5 the lines were appended, unless {@code replace} was set. */
  private static Touch lore(Node node) {
    List<Message> lines = node.get("lore").list(TextReader::read).required();
    ListMode mode =
        node.get("mode")
            .oneOf(ListMode.class)
            .or(node.get("replace").bool().or(false) ? ListMode.REPLACE_ALL : ListMode.APPEND);
    int offset = node.get("offset").integer(0, Integer.MAX_VALUE).or(0);
    int size = node.get("size").integer(0, Integer.MAX_VALUE).or(lines.size());
    return (item, random) -> {
      List<Message> lore = new ArrayList<>(item.lore());
      int start = Math.min(offset, lore.size());
      List<Message> replaced =
          switch (mode) {
            case APPEND -> lore.subList(lore.size(), lore.size());
            case INSERT -> lore.subList(start, start);
            case REPLACE_ALL -> lore;
            case REPLACE_SECTION ->
                lore.subList(start, start + Math.min(size, lore.size() - start));
          };
      replaced.clear();
      replaced.addAll(lines);
      return Optional.of(item.withLore(lore));
    };
  }

  private Touch potion(Node node) {
    String id = node.id().required();
    items.unsupportedPotion().explain(id).ifPresent(node::warn);
    return (item, random) -> Optional.of(item.with(item.workmanship().holding(id)));
  }

  private Touch enchantments(Node levels, boolean adds) {
    return Touch.inTurn(
        List.copyOf(levels.map((id, level) -> enchantment(id, level, adds)).required().values()));
  }

  private Touch enchantment(String name, Node levelNode, boolean adds) {
    String id = Renames.enchantment(name);
    Amount level = numbers.read(levelNode);
    if (!Enchanter.knows(id, levelNode, items)) {
      return Touch.NONE;
    }
    return (item, random) -> {
      int base = adds ? item.workmanship().enchantments().getOrDefault(id, 0) : 0;
      return Optional.of(Enchanter.put(item, id, Math.min(MAX_LEVEL, base + level.whole(random))));
    };
  }

  private Enchanter enchanter(Node function) {
    return Enchanter.read(function, enchantmentTags, items);
  }

  private static Touch withLevels(Enchanter enchanter, Amount levels) {
    return (item, random) -> Optional.of(enchanter.withLevels(item, levels.whole(random), random));
  }
}
