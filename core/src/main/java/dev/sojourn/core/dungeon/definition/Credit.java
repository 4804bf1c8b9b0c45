package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.loot.LootTable;
import dev.sojourn.core.reward.Prize;
import java.util.Map;
import java.util.Optional;

/**
 * What a run pays, and to whom.
 *
 * @param reward for completing it
 * @param offline whether members who are offline get this reward, and those of scripts
 * @param chests by the {@code loot} option of their markers, as it is written, or by the id in
 *     their own data
 * @param lootTables by id; among them are those that its mobs drop
 */
public record Credit(
    Optional<Prize> reward,
    boolean offline,
    Map<String, Prize> chests,
    Map<String, LootTable> lootTables) {
  /** The kind of the marker of a loot chest. */
  public static final String CHEST = "chest";

  /** The option that names its table. A marker that has none is no loot chest. */
  public static final String LOOT = "loot";

  public Credit {
    chests = Map.copyOf(chests);
    lootTables = Map.copyOf(lootTables);
  }
}
