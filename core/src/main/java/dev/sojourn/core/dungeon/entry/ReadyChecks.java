package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.text.Message;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/** Asks the rest of a party whether they are coming. */
public final class ReadyChecks {
  private final Players players;
  private final Activities activities;
  private final Seating seating;

  public ReadyChecks(Players players, Activities activities, Seating seating) {
    this.players = players;
    this.activities = activities;
    this.seating = seating;
  }

  /** Skips players who are offline or busy. Asks nobody once the party's run has begun. */
  void start(Band band, Player asker, Definition dungeon) {
    List<Player> asked =
        band.company().stream()
            .filter(id -> activities.of(id).isEmpty())
            .flatMap(id -> players.find(id).stream())
            .sorted(Comparator.comparing(Player::name))
            .toList();
    if (asked.isEmpty() || seating.isExpected(band, dungeon)) {
      return;
    }
    Duration time = dungeon.terms().readyCheck();
    long cost = dungeon.terms().requirements().cost();
    asker.tell(
        Message.of("dungeon.ready.waiting")
            .with("players", asked.stream().map(Player::name).toList())
            .with("time", time));
    for (Player player : asked) {
      band.await(player);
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
