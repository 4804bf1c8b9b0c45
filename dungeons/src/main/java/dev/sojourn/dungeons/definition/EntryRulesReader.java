package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.platform.Permission;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Reads the fields of a definition that say who may enter, and with what. */
final class EntryRulesReader {
  private static final Duration READY_CHECK = Duration.ofSeconds(30);
  private static final Duration LONGEST_READY_CHECK = Duration.ofMinutes(10);
  private static final Duration LONGEST_COOLDOWN = Duration.ofDays(365);
  private static final int MAX_PLAYERS = 100;

  private EntryRulesReader() {}

  /** {@code dungeon} reads the id of another dungeon. */
  static DungeonEntryRules read(
      ConfigNode root,
      boolean solo,
      DungeonReadContext context,
      Function<ConfigNode, String> dungeon) {
    ConfigNode kit = root.get("kit");
    return new DungeonEntryRules(
        requirements(root.get("requirements"), solo, dungeon),
        root.get("ready_check")
            .duration()
            .check(
                time -> time.toSeconds() >= 1 && time.compareTo(LONGEST_READY_CHECK) <= 0,
                "must be from 1s to 10m")
            .or(READY_CHECK),
        root.get("max_runs").clampedInteger(1, 1024).or(100),
        root.get("lives").clampedInteger(1, 99).optional(),
        kit.list(item -> DungeonRewardReader.item(item, context)).optional());
  }

  private static EntryRequirements requirements(
      ConfigNode node, boolean solo, Function<ConfigNode, String> dungeon) {
    EntryRequirements none = EntryRequirements.NONE;
    int minimum =
        node.get("min_players")
            .clampedInteger(1, MAX_PLAYERS)
            .check(count -> count == 1 || !solo, "must be 1 where each player has their own run")
            .or(none.minPlayers());
    return new EntryRequirements(
        minimum,
        node.get("max_players")
            .clampedInteger(1, MAX_PLAYERS)
            .check(count -> count >= minimum, "must not be less than min_players")
            .or(none.maxPlayers()),
        node.get("permission").string().map(Permission::operators).optional(),
        node.get("cost").clampedInteger(0, Integer.MAX_VALUE).or(0),
        node.get("cooldown")
            .duration()
            .check(time -> time.compareTo(LONGEST_COOLDOWN) <= 0, "must be 365d or less")
            .or(none.cooldown()),
        node.get("cleared").list(dungeon).or(List.of()));
  }
}
