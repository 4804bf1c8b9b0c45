package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.gameplay.reward.Reward;
import dev.sojourn.gameplay.reward.RewardDefinition;
import dev.sojourn.platform.Item;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code items}, {@code coins}, {@code loot} and {@code commands}. */
final class DungeonRewardReader {
  /** A whole inventory of full stacks. */
  private static final int MAX_COUNT = 36 * 64;

  private static final Pattern COMMAND = Pattern.compile("/?[\\w:.-]+( .*)?");
  private static final Pattern UNKNOWN_PLACEHOLDER = Pattern.compile("\\{(?!player}|uuid})\\w+}");

  private DungeonRewardReader() {}

  static RewardDefinition read(ConfigNode node, DungeonReadContext context) {
    if (Stream.of("items", "coins", "loot", "commands")
        .map(node::get)
        .noneMatch(ConfigNode::isPresent)) {
      node.error("A reward needs items, coins, loot or commands.");
    }
    return new RewardDefinition(
        new Reward(
            node.get("items").list(item -> item(item, context)).or(List.of()),
            node.get("coins").clampedInteger(0, Integer.MAX_VALUE).or(0),
            node.get("commands").list(DungeonRewardReader::command).or(List.of())),
        node.get("loot").items().stream()
            .flatMap(id -> context.loot().named(id).stream())
            .toList());
  }

  /**
   * Reads the loot of the chests in these rooms. Errors in their markers are reported at the node.
   */
  static Map<String, RewardDefinition> chests(
      ConfigNode node, ReachableTemplates reachableTemplates, DungeonReadContext context) {
    Map<String, RewardDefinition> chests = new HashMap<>();
    reachableTemplates
        .readMarkers(
            node,
            DungeonRewardConfig.CHEST,
            options -> MarkerOptionsReader.read(options, marker -> chest(marker, context)))
        .forEach(chests::putAll);
    context
        .loot()
        .foundIn(reachableTemplates.lootTables(), node, "Some chests will be empty")
        .forEach(
            (id, table) -> chests.put(id, new RewardDefinition(Reward.NOTHING, List.of(table))));
    return chests;
  }

  /** Other mods' packs have chest markers too, with options of their own. */
  private static Map<String, RewardDefinition> chest(
      ConfigNode marker, DungeonReadContext context) {
    ConfigNode loot = marker.get(DungeonRewardConfig.LOOT);
    if (!loot.isPresent()) {
      marker.lenient();
    }
    return context
        .loot()
        .named(loot)
        .map(table ->
            Map.of(loot.string().required(), new RewardDefinition(Reward.NOTHING, List.of(table))))
        .orElse(Map.of());
  }

  private static String command(ConfigNode node) {
    return node.string()
        .check(
            line -> COMMAND.matcher(line).matches(),
            "must be one line that starts with the name of a command")
        .check(
            line -> !UNKNOWN_PLACEHOLDER.matcher(line).find(),
            "has a blank other than {player} and {uuid}")
        .required();
  }

  static Item item(ConfigNode node, DungeonReadContext context) {
    Item stack =
        Item.of(context.items().readGiven(node.get("item")).required())
            .withCount(node.get("count").clampedInteger(1, MAX_COUNT).or(1));
    return context.message(node.get("name_key")).map(stack::named).or(stack);
  }
}
