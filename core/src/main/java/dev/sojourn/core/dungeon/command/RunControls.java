package dev.sojourn.core.dungeon.command;

import dev.sojourn.core.dungeon.ending.Departures;
import dev.sojourn.core.dungeon.ending.Endings;
import dev.sojourn.core.dungeon.ending.Recalls;
import dev.sojourn.core.dungeon.entry.Entries;
import dev.sojourn.core.dungeon.run.Exit;
import dev.sojourn.core.dungeon.run.Ranking;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Entrance;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.Optional;
import java.util.UUID;

/** The commands that enter, leave and end runs. */
public final class RunControls {
  private final Sessions sessions;
  private final Entries entries;
  private final Departures departures;
  private final Recalls recalls;
  private final Endings endings;
  private final Ranking ranking;
  private final Journal journal;

  public RunControls(
      Sessions sessions,
      Entries entries,
      Departures departures,
      Recalls recalls,
      Endings endings,
      Ranking ranking,
      Journal journal) {
    this.sessions = sessions;
    this.entries = entries;
    this.departures = departures;
    this.recalls = recalls;
    this.endings = endings;
    this.ranking = ranking;
    this.journal = journal;
  }

  void enter(Player player, String dungeon) {
    if (player.location().world().equals(Scenery.VOID_WORLD)) {
      player.tell(GatewayControls.INSIDE);
    } else {
      entries.usher(player, dungeon, Entrance.at(player.location()));
    }
  }

  void ready(Player player) {
    entries.ready(player);
  }

  void decline(Player player) {
    entries.decline(player);
  }

  void respawn(Player player) {
    ranking.unrank(player);
    recalls.recall(player);
  }

  /** Works in every state, even while the store is failing. */
  void leave(Player player) {
    if (entries.isEntering(player)) {
      entries.cancel(player);
    } else if (sessions.of(player.id()).isPresent()) {
      departures.send(player, Exit.FORFEITED);
    } else {
      player.tell(Reports.NOT_IN_A_RUN);
    }
  }

  /** Ends the run that is named, or else the sender's own. */
  void end(Sender sender, Optional<UUID> named, Ending how) {
    Optional<Session> session =
        named.isEmpty() && sender instanceof Player player
            ? sessions.of(player.id())
            : named.flatMap(sessions::find);
    if (session.isEmpty()) {
      sender.tell(Message.of("dungeon.sessions.which"));
    } else if (!session.get().active()) {
      sender.tell(Message.of("dungeon.sessions.over"));
    } else if (!journal.isAccepting()) {
      sender.tell(Journal.UNAVAILABLE);
    } else {
      UUID id = session.get().id();
      endings.end(id, how);
      String key =
          how == Ending.COMPLETED
              ? "dungeon.sessions.completed"
              : session.get().isWon() ? "dungeon.sessions.won-already" : "dungeon.sessions.failed";
      // Commits become durable in order, so the reply is sent after the ending is stored.
      journal.begin().then(() -> sender.tell(Message.of(key).with("id", id.toString()))).submit();
    }
  }
}
