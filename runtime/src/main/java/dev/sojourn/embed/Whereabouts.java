package dev.sojourn.embed;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Account;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.runtime.wiring.Foundation;
import java.util.Optional;
import java.util.UUID;

/**
 * Stores where in a dungeon each player stands. The host cannot, since the dungeon world is not one
 * of its own. On the tick.
 */
final class Whereabouts implements Handle {
  /**
   * Every player who has joined this server has one. It is not updated outside the dungeon world.
   */
  private static final Kind<Location> LAST_SEEN = Kind.json("last_seen", Location.class);

  private final Accounts accounts;
  private final Journal journal;
  private final Players players;
  private final Activities activities;
  private final Handles attached = new Handles();

  Whereabouts(Foundation foundation) {
    accounts = foundation.accounts();
    journal = foundation.journal();
    activities = foundation.activities();
    MinestomPlatform platform = foundation.platform();
    players = platform.players();
    attached.add(platform.events().on(PlayerEvent.Joined.class, joined -> note(joined.player())));
    attached.add(platform.events().on(PlayerEvent.Quit.class, quit -> note(quit.player())));
    attached.add(platform.scheduler().every(Scheduler.TICKS_PER_SECOND, this::noteAll));
  }

  boolean isNew(Account account) {
    return account.getHere(LAST_SEEN).isEmpty();
  }

  /** Where a player left off, if they are still a member of a run. */
  Optional<Location> inRun(UUID player, Account account) {
    return activities
        .of(player)
        .filter(Activity.DUNGEON::equals)
        .flatMap(_ -> account.getHere(LAST_SEEN))
        .filter(Whereabouts::inDungeon);
  }

  /** Saves everyone's position one last time. */
  @Override
  public void close() {
    noteAll();
    attached.close();
  }

  static boolean inDungeon(Location place) {
    return place.world().equals(Scenery.VOID_WORLD);
  }

  private void noteAll() {
    players.online().forEach(this::note);
  }

  private void note(Player player) {
    Account account = accounts.of(player);
    Location now = player.location();
    boolean stale =
        account
            .getHere(LAST_SEEN)
            .map(last -> (inDungeon(last) || inDungeon(now)) && !last.equals(now))
            .orElse(true);
    if (stale) {
      Commit commit = journal.begin();
      account.putHere(commit, LAST_SEEN, now);
      commit.submit();
    }
  }
}
