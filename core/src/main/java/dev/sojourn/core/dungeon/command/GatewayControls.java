package dev.sojourn.core.dungeon.command;

import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.portal.Gateway;
import dev.sojourn.core.dungeon.portal.Gateways;
import dev.sojourn.core.dungeon.session.Entrance;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.Optional;
import java.util.function.Consumer;

/** The commands that place and remove gateways. */
public final class GatewayControls {
  static final Message INSIDE = Message.of("dungeon.gateway.inside");

  /** In blocks. */
  private static final int REACH = 8;

  private final Definitions definitions;
  private final Gateways gateways;
  private final Journal journal;

  public GatewayControls(Definitions definitions, Gateways gateways, Journal journal) {
    this.definitions = definitions;
    this.gateways = gateways;
    this.journal = journal;
  }

  void place(Player player, String dungeon) {
    Gateway gateway = new Gateway(dungeon, Entrance.at(player.location()));
    Optional<Gateway> other = gateways.crowding(gateway.entrance());
    if (gateway.entrance().world().equals(Scenery.VOID_WORLD)) {
      player.tell(INSIDE);
    } else if (other.isPresent()) {
      player.tell(about("crowded", other.get()));
    } else {
      commit(player, commit -> gateways.place(commit, gateway), about("placed", gateway));
    }
  }

  void remove(Player player) {
    gateways
        .near(player.location(), REACH)
        .ifPresentOrElse(
            near -> commit(player, commit -> gateways.remove(commit, near), about("removed", near)),
            () -> player.tell(Message.of("dungeon.gateway.none-near").with("distance", REACH)));
  }

  private void commit(Player player, Consumer<Commit> change, Message done) {
    if (!journal.isAccepting()) {
      player.tell(Journal.UNAVAILABLE);
      return;
    }
    Commit commit = journal.begin();
    change.accept(commit);
    commit.then(() -> player.tell(done)).submit();
  }

  private Message about(String key, Gateway gateway) {
    return Message.of("dungeon.gateway." + key)
        .with("dungeon", definitions.title(gateway.dungeon()))
        .with("place", gateway.entrance().toString());
  }
}
