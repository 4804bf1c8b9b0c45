package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.loot.LootTable;
import dev.sojourn.core.reward.Prize;
import java.util.Map;
import java.util.Optional;

/**
 * The rewards and loot of a dungeon.
 *
 * @param reward for completing it
 * @param offline whether members who are offline get this reward, and those of scripts
 * @param chests each chest's loot, keyed by its marker's {@code loot} option as written, or by the
 *     loot table id in its block data
 * @param lootTables by id, including those that the dungeon's mobs drop
 */
public record Credit(
    Optional<Prize> reward,
    boolean offline,
    Map<String, Prize> chests,
    Map<String, LootTable> lootTables) {
  /** The kind of the marker of a loot chest. */
  public static final String CHEST = "chest";

  /** The marker option that names the loot table. A marker without it is not a loot chest. */
  public static final String LOOT = "loot";

  public Credit {
    chests = Map.copyOf(chests);
    lootTables = Map.copyOf(lootTables);
  }
}
