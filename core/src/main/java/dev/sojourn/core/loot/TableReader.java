package dev.sojourn.core.loot;

import dev.sojourn.core.platform.Item;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.PackTags;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * Reads a table's pools and entries, in the form of any version of the game. What it cannot honour
 * is a warning, so that any pack loads.
 */
final class TableReader {
  private static final int MAX_WEIGHT = 1_000_000_000;

  private final KnownItems items;
  private final PackTags itemTags;
  private final Conditions conditions;
  private final TouchReader functions;
  private final LootFiles.Registry<LootTable> tables;

  TableReader(Datapacks packs, KnownItems items) {
    LootFiles files = new LootFiles(packs);
    this.items = items;
    itemTags = new PackTags(packs, "item", Map.of());
    conditions = new Conditions(files);
    functions =
        new TouchReader(files, conditions, items, new PackTags(packs, "enchantment", Map.of()));
    tables = files.tables(this::read);
  }

  LootFiles.Registry<LootTable> tables() {
    return tables;
  }

  private LootTable read(Node root) {
    root.ignore("type", "random_sequence");
    return new LootTable(root.get("pools").list(this::pool).or(List.of()), functions.of(root));
  }

  /** Luck counts as none, so it adds no rolls. Forge's packs name their pools. */
  private LootTable.Pool pool(Node node) {
    node.ignore("bonus_rolls", "name");
    return new LootTable.Pool(
        conditions.numbers().read(node.get("rolls")),
        conditions.of(node),
        Entry.all(entries(node.get("entries"))),
        functions.of(node));
  }

  private List<Entry> entries(Node list) {
    return list.list(this::conditional).or(List.of());
  }

  private Entry conditional(Node node) {
    Predicate<RandomGenerator> condition = conditions.of(node);
    Entry entry = entry(node).then(functions.of(node));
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
      default -> {
        node.foreign()
            .warn(
                "The entry type "
                    + Names.quote(type)
                    + " is not supported, so this entry is left out.");
        yield Entry.NONE;
      }
    };
  }

  private Entry item(Node node) {
    String id = node.get("name").id().required();
    return id.equals("minecraft:air")
        ? leaf(node, roll -> List.of())
        : oneOrEach(node, stacks(node, List.of(new PackTags.Member(id, true))), false);
  }

  private Entry tag(Node node) {
    List<PackTags.Member> members =
        node.get("items").isPresent()
            ? itemTags.read(node.get("items"))
            : itemTags.readTag(node.get("name"));
    return oneOrEach(node, stacks(node, members), node.get("expand").bool().or(false));
  }

  private Entry table(Node node) {
    Node value = node.get(node.get("name").isPresent() ? "name" : "value");
    List<Function<Roll, List<Item>>> sources =
        value.list(this::tablesAt).required().stream()
            .flatMap(List::stream)
            .filter(table -> !table.equals(LootTable.EMPTY))
            .<Function<Roll, List<Item>>>map(table -> table::roll)
            .toList();
    return oneOrEach(node, sources, node.get("expand").bool().or(false));
  }

  private List<LootTable> tablesAt(Node node) {
    return node.isSection()
        ? List.of(read(node))
        : tables.named(node, LootTable.EMPTY, "it is left out");
  }

  private List<Function<Roll, List<Item>>> stacks(Node node, List<PackTags.Member> members) {
    List<Function<Roll, List<Item>>> sources = new ArrayList<>();
    for (PackTags.Member member : members) {
      if (member.required() || items.find(member.id()).isPresent()) {
        items
            .findGiven(member.id(), node)
            .map(id -> List.of(Item.of(id)))
            .ifPresent(stack -> sources.add(roll -> stack));
      }
    }
    return sources;
  }

  /** One outcome that gives all of the sources or, if it expands, an outcome for each. */
  private static Entry oneOrEach(
      Node node, List<Function<Roll, List<Item>>> sources, boolean expands) {
    Entry together =
        leaf(
            node, roll -> sources.stream().flatMap(source -> source.apply(roll).stream()).toList());
    return expands || sources.isEmpty()
        ? Entry.all(sources.stream().map(source -> leaf(node, source)).toList())
        : together;
  }

  /** Luck counts as none, so an entry's quality adds no weight. */
  private static Entry leaf(Node node, Function<Roll, List<Item>> source) {
    int weight = node.ignore("quality").get("weight").clampedInteger(0, MAX_WEIGHT).or(1);
    List<Entry.Choice> choice = List.of(new Entry.Choice(weight, source));
    return random -> choice;
  }
}
