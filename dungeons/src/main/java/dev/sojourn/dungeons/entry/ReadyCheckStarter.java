package dev.sojourn.dungeons.entry;

import dev.sojourn.common.player.ActivityRegistry;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Players;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/** Asks the rest of a party whether they are coming. */
public final class ReadyCheckStarter {
  private final Players players;
  private final ActivityRegistry activities;
  private final RunMatchmaker matchmaker;

  public ReadyCheckStarter(Players players, ActivityRegistry activities, RunMatchmaker matchmaker) {
    this.players = players;
    this.activities = activities;
    this.matchmaker = matchmaker;
  }

  /** Skips players who are offline or busy. Asks nobody once the party's run has begun. */
  void start(EntryGroup group, Player asker, DungeonDefinition dungeon) {
    List<Player> asked =
        group.partyMembers().stream()
            .filter(id -> activities.of(id).isEmpty())
            .flatMap(id -> players.find(id).stream())
            .sorted(Comparator.comparing(Player::name))
            .toList();
    if (asked.isEmpty() || matchmaker.hasPartyInside(group, dungeon)) {
      return;
    }
    Duration time = dungeon.entryRules().readyCheck();
    long cost = dungeon.entryRules().requirements().cost().coins();
    asker.tell(
        Message.of("dungeon.ready.waiting")
            .with("players", asked.stream().map(Player::name).toList())
            .with("time", time));
    for (Player player : asked) {
      group.await(player);
      player.tell(
          Message.of("dungeon.ready.ask")
              .with("player", asker.name())
              .with("dungeon", dungeon.title())
              .with("time", time));
      if (cost > 0) {
        player.tell(Message.of("dungeon.terms.cost").with("cost", cost));
      }
    }
  }
}
