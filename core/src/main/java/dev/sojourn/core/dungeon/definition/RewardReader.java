package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.reward.Prize;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.formats.document.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code items}, {@code coins}, {@code loot} and {@code commands}. */
final class RewardReader {
  /** A whole inventory of full stacks. */
  private static final int MAX_COUNT = 36 * 64;

  private static final Pattern COMMAND = Pattern.compile("/?[\\w:.-]+( .*)?");
  private static final Pattern UNKNOWN_BLANK = Pattern.compile("\\{(?!player}|uuid})\\w+}");

  private RewardReader() {}

  static Prize read(Node node, Known known) {
    if (Stream.of("items", "coins", "loot", "commands").map(node::get).noneMatch(Node::isPresent)) {
      node.error("A reward needs items, coins, loot or commands.");
    }
    return new Prize(
        new Reward(
            node.get("items").list(item -> item(item, known)).or(List.of()),
            node.get("coins").clampedInteger(0, Integer.MAX_VALUE).or(0),
            node.get("commands").list(RewardReader::command).or(List.of())),
        node.get("loot").items().stream().flatMap(id -> known.loot().named(id).stream()).toList());
  }

  /**
   * Reads the loot of the chests in these rooms. Errors in their markers are reported at the node.
   */
  static Map<String, Prize> chests(Node node, Rooms rooms, Known known) {
    Map<String, Prize> chests = new HashMap<>();
    rooms
        .readMarkers(
            node,
            Credit.CHEST,
            options -> MarkerOptions.read(options, marker -> chest(marker, known)))
        .forEach(chests::putAll);
    known
        .loot()
        .foundIn(rooms.lootTables(), node, "Some chests will be empty")
        .forEach((id, table) -> chests.put(id, new Prize(Reward.NOTHING, List.of(table))));
    return chests;
  }

  /** Other mods' packs have chest markers too, with options of their own. */
  private static Map<String, Prize> chest(Node marker, Known known) {
    Node loot = marker.get(Credit.LOOT);
    if (!loot.isPresent()) {
      marker.lenient();
    }
    return known
        .loot()
        .named(loot)
        .map(table -> Map.of(loot.string().required(), new Prize(Reward.NOTHING, List.of(table))))
        .orElse(Map.of());
  }

  private static String command(Node node) {
    return node.string()
        .check(
            line -> COMMAND.matcher(line).matches(),
            "must be one line that starts with the name of a command")
        .check(
            line -> !UNKNOWN_BLANK.matcher(line).find(),
            "has a blank other than {player} and {uuid}")
        .required();
  }

  static Item item(Node node, Known known) {
    Item stack =
        Item.of(known.items().readGiven(node.get("item")).required())
            .times(node.get("count").clampedInteger(1, MAX_COUNT).or(1));
    return known.message(node.get("name_key")).map(stack::named).or(stack);
  }
}
