package dev.sojourn.core.dungeon.command;

import dev.sojourn.core.command.Page;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.portal.Gateway;
import dev.sojourn.core.dungeon.portal.Gateways;
import dev.sojourn.core.dungeon.session.Entrance;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.Optional;
import java.util.function.Consumer;

/** The commands that place, edit, remove and list gateways. */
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
      journal.attempt(player, commit -> gateways.place(commit, gateway), about("placed", gateway));
    }
  }

  /** Points the nearest gateway at another dungeon. Runs that were entered there go on. */
  void edit(Player player, String dungeon) {
    withNearest(
        player,
        old -> {
          Gateway changed = new Gateway(dungeon, old.entrance());
          journal.attempt(
              player, commit -> gateways.replace(commit, old, changed), about("edited", changed));
        });
  }

  void remove(Player player) {
    withNearest(
        player,
        near ->
            journal.attempt(
                player, commit -> gateways.remove(commit, near), about("removed", near)));
  }

  /** Lists all gateways, including those whose dungeon is no longer defined. */
  void show(Sender sender, Page page) {
    sender.tell(Message.of("dungeon.gateway.heading").with("count", gateways.all().size()));
    page.tell(
        sender,
        gateways.all().stream()
            .map(gateway -> about("line", gateway).with("id", gateway.dungeon()))
            .toList(),
        "/dungeon gateway show");
  }

  private void withNearest(Player player, Consumer<Gateway> action) {
    gateways
        .near(player.location(), REACH)
        .ifPresentOrElse(
            action,
            () -> player.tell(Message.of("dungeon.gateway.none-near").with("distance", REACH)));
  }

  private Message about(String key, Gateway gateway) {
    return Message.of("dungeon.gateway." + key)
        .with("dungeon", definitions.title(gateway.dungeon()))
        .with("place", gateway.entrance().toString());
  }
}
