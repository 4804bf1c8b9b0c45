package dev.sojourn.server.play;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.player.WayBack;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;

/** Teleports to a known place, for {@code /spawn}, {@code /back} and {@code /tp}. */
public final class Travel {
  private final Journal journal;
  private final Accounts accounts;
  private final Activities activities;
  private final WayBack wayBack;

  public Travel(Journal journal, Accounts accounts, Activities activities, WayBack wayBack) {
    this.journal = journal;
    this.accounts = accounts;
    this.activities = activities;
    this.wayBack = wayBack;
  }

  /** A teleport that the player asked for. It is refused during a site or a dungeon. */
  void go(Player player, Location destination, Message arrived) {
    switch (activities.claim(player.id(), Activity.TELEPORT)) {
      case Activities.Busy(Activity with) -> player.tell(with.refusal());
      case Activities.Granted claim -> move(player, player, destination, arrived, claim::close);
    }
  }

  /** A teleport by an operator, which happens whatever the player is doing. */
  void send(Sender operator, Player player, Location destination, Message arrived) {
    move(operator, player, destination, arrived, () -> {});
  }

  private void move(
      Sender asker, Player player, Location destination, Message arrived, Runnable ended) {
    if (!journal.isAccepting()) {
      ended.run();
      asker.tell(Journal.UNAVAILABLE);
      return;
    }
    Location left = player.location();
    player.teleport(
        destination,
        move -> {
          ended.run();
          if (move == Player.Move.STAYED) {
            asker.tell(Message.of("server.travel.failed"));
            return;
          }
          Commit commit = journal.begin();
          if (!left.world().equals(Scenery.VOID_WORLD)) {
            wayBack.remember(commit, player, left);
          }
          accounts.save(commit, player).then(() -> asker.tell(arrived)).submit();
        });
  }
}
