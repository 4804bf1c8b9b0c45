package dev.sojourn.gameplay.reward;

import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Inline;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.Bind.NeedsOneOf;
import dev.sojourn.gameplay.definition.DefinitionBinder;
import dev.sojourn.gameplay.loot.DatapackLootTable;
import dev.sojourn.platform.Item;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A reward as its author wrote it: a fixed part, and loot tables that are rolled for each player.
 */
@NeedsOneOf(
    keys = {"items", "coins", "loot", "commands"},
    otherwise = "A reward needs items, coins, loot or commands.")
public record RewardDefinition(
    @Inline Reward fixed,
    @Doc("Loot tables, rolled for each player.") @Lookup(DefinitionBinder.LOOT_TABLE)
        List<DatapackLootTable> loot) {
  public RewardDefinition {
    loot = List.copyOf(loot);
  }

  /** One roll of a loot table, and nothing else. */
  public static RewardDefinition of(DatapackLootTable table) {
    return new RewardDefinition(Reward.NOTHING, List.of(table));
  }

  /** The same player and key always give the same result, so a crash does not allow a reroll. */
  public Reward roll(UUID player, String key) {
    RandomGenerator random =
        new SplittableRandom(
            player.getMostSignificantBits() ^ player.getLeastSignificantBits() ^ key.hashCode());
    Map<Item, Integer> counts = new LinkedHashMap<>();
    Stream.concat(
            fixed.items().stream(), loot.stream().flatMap(table -> table.roll(random).stream()))
        .forEach(item -> counts.merge(item.withCount(1), item.count(), Integer::sum));
    List<Item> items =
        counts.entrySet().stream().map(kind -> kind.getKey().withCount(kind.getValue())).toList();
    return new Reward(items, fixed.coins(), fixed.commands());
  }
}
