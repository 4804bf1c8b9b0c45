package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.platform.Permission;
import dev.sojourn.formats.document.Node;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Reads the fields of a definition that say who may enter, and with what. */
final class TermsReader {
  private static final Duration READY_CHECK = Duration.ofSeconds(30);
  private static final Duration LONGEST_READY_CHECK = Duration.ofMinutes(10);
  private static final Duration LONGEST_COOLDOWN = Duration.ofDays(365);
  private static final int MOST_PLAYERS = 100;

  private TermsReader() {}

  /** {@code dungeon} reads the id of another dungeon. */
  static Terms read(Node root, boolean alone, Known known, Function<Node, String> dungeon) {
    Node kit = root.get("kit");
    return new Terms(
        requirements(root.get("requirements"), alone, dungeon),
        root.get("ready_check")
            .duration()
            .check(
                time -> time.toSeconds() >= 1 && time.compareTo(LONGEST_READY_CHECK) <= 0,
                "must be from 1s to 10m")
            .or(READY_CHECK),
        root.get("max_runs").clampedInteger(1, 1024).or(100),
        root.get("lives").clampedInteger(1, 99).optional(),
        kit.list(item -> RewardReader.item(item, known)).optional());
  }

  private static Requirements requirements(
      Node node, boolean alone, Function<Node, String> dungeon) {
    Requirements none = Requirements.NONE;
    int least =
        node.get("min_players")
            .clampedInteger(1, MOST_PLAYERS)
            .check(count -> count == 1 || !alone, "must be 1 where each player has their own run")
            .or(none.minPlayers());
    return new Requirements(
        least,
        node.get("max_players")
            .clampedInteger(1, MOST_PLAYERS)
            .check(count -> count >= least, "must not be less than min_players")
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
