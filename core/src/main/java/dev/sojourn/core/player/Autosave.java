package dev.sojourn.core.player;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.storage.Journal;

/** Saves each player every few seconds, a few players at a time, and as they quit. */
public final class Autosave {
  private static final int ROUND_SECONDS = 15;

  private final Accounts accounts;
  private final Journal journal;
  private final Players players;
  private final Scheduler scheduler;
  private int second;

  public Autosave(Accounts accounts, Journal journal, Players players, Scheduler scheduler) {
    this.accounts = accounts;
    this.journal = journal;
    this.players = players;
    this.scheduler = scheduler;
  }

  /**
   * Saves players until closed. It also publishes {@link Accounts.Mail} events, and releases a
   * player's data after every other listener has handled their quit.
   */
  public Handle start(Events events) {
    Handles handles = new Handles();
    handles.add(scheduler.every(Scheduler.TICKS_PER_SECOND, this::saveThoseDue));
    handles.add(events.after(PlayerEvent.Quit.class, quit -> saveAndRelease(quit.player())));
    handles.add(accounts.onMail(mail -> scheduler.global().execute(() -> events.publish(mail))));
    return handles;
  }

  private void saveThoseDue() {
    second = (second + 1) % ROUND_SECONDS;
    for (Player player : players.online()) {
      if (Math.floorMod(player.id().hashCode(), ROUND_SECONDS) == second) {
        scheduler.forPlayer(player, () -> save(player), () -> {});
      }
    }
  }

  private void saveAndRelease(Player player) {
    try {
      save(player);
    } finally {
      accounts.release(player.id());
    }
  }

  private void save(Player player) {
    accounts.save(journal.begin(), player).submit();
  }
}
