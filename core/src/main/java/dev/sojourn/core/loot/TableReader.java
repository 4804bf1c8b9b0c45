package dev.sojourn.core.loot;

import dev.sojourn.core.platform.Item;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * Reads a table's pools and entries. What it cannot honour is a warning, so that any pack loads.
 */
final class TableReader {
  private static final int MAX_WEIGHT = 1_000_000_000;

  private final KnownItems items;
  private final ItemTags tags;
  private final Function<Node, Optional<LootTable>> others;

  /** {@code others} gives the table that a node names. */
  TableReader(KnownItems items, ItemTags tags, Function<Node, Optional<LootTable>> others) {
    this.items = items;
    this.tags = tags;
    this.others = others;
  }

  LootTable read(Node root) {
    return new LootTable(
        root.foreign().get("pools").list(this::pool).or(List.of()), TouchReader.of(root));
  }

  private LootTable.Pool pool(Node node) {
    return new LootTable.Pool(
        Amount.read(node.get("rolls")),
        Conditions.of(node),
        Entry.all(entries(node.get("entries"))),
        TouchReader.of(node));
  }

  private List<Entry> entries(Node list) {
    return list.list(this::conditional).or(List.of());
  }

  private Entry conditional(Node node) {
    Predicate<RandomGenerator> condition = Conditions.of(node);
    Entry entry = entry(node);
    return random -> condition.test(random) ? entry.expand(random) : List.of();
  }

  private Entry entry(Node node) {
    String type = Ids.brief(node.get("type").id().required());
    return switch (type) {
      case "item" -> item(node);
      case "empty" -> leaf(node, roll -> List.of());
      case "tag" -> tag(node);
      case "loot_table" -> table(node);
      case "alternatives" -> Entry.first(entries(node.get("children")));
      case "group" -> Entry.all(entries(node.get("children")));
      case "sequence" -> Entry.leading(entries(node.get("children")));
      default -> leftOut(node, "The entry type " + Names.quote(type) + " is not supported");
    };
  }

  private Entry item(Node node) {
    String id = node.get("name").id().required();
    if (id.equals("minecraft:air")) {
      return leaf(node, roll -> List.of());
    }
    return items
        .find(id)
        .map(known -> stacks(node, List.of(known)))
        .orElseGet(() -> leftOut(node, "The item " + Names.quote(id) + " is not known"));
  }

  private Entry tag(Node node) {
    String id = node.get("name").idOrTag().required().replace("#", "");
    List<String> members =
        tags.members(id).stream().flatMap(member -> items.find(member).stream()).toList();
    if (members.isEmpty()) {
      return leftOut(node, "No pack puts an item in the tag " + Names.quote(id));
    }
    return node.get("expand").bool().or(false)
        ? Entry.all(members.stream().map(member -> stacks(node, List.of(member))).toList())
        : stacks(node, members);
  }

  private Entry table(Node node) {
    Node value = node.get(node.get("value").isPresent() ? "value" : "name");
    Optional<LootTable> inner = value.isSection() ? Optional.of(read(value)) : others.apply(value);
    return inner.map(table -> leaf(node, table::roll)).orElse(Entry.NONE);
  }

  private static Entry stacks(Node node, List<String> materials) {
    List<Item> stacks = materials.stream().map(Item::of).toList();
    return leaf(node, roll -> stacks);
  }

  private static Entry leaf(Node node, Function<Roll, List<Item>> source) {
    Touch touch = TouchReader.of(node);
    List<Entry.Choice> choice =
        List.of(
            new Entry.Choice(
                node.get("weight").clampedInteger(0, MAX_WEIGHT).or(1),
                roll -> touch.applyAll(source.apply(roll), roll.random())));
    return random -> choice;
  }

  private static Entry leftOut(Node node, String reason) {
    node.warn(reason + ", so this entry is left out.");
    return Entry.NONE;
  }
}
