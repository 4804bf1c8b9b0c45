package dev.sojourn.minestom.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import org.junit.jupiter.api.Test;

class PlayerJoinTest extends MinestomTestBase {
  private final List<String> log = new CopyOnWriteArrayList<>();

  @Test
  void theBodyIsRestoredBeforeJoinedAndThePlayerCanBeMovedAtOnce() {
    rig.events()
        .on(
            PlayerEvent.Joined.class,
            joined -> joined.player().teleport(SPAWN.plus(20, 0, 0), move -> log.add(move.name())));

    Player bob = rig.join("Bob", _ -> log.add("restored"));

    assertThat(log).containsExactly("restored", "MOVED");
    assertThat(bob.location()).isEqualTo(SPAWN.plus(20, 0, 0));
  }

  @Test
  void aConnectionThatDropsBeforeItIsExpectedIsAbandonedOnceAndNeverJoins() {
    List<PlayerEvent> events = rig.listenFor(PlayerEvent.class);
    var connection = rig.connect("Bob");
    connection.getPlayerConnection().disconnect();

    rig.platform().players().expect(connection, arrival(() -> log.add("arrived")));
    rig.tick(3);

    assertThat(log).containsExactly("abandoned");
    assertThat(events).isEmpty();
  }

  @Test
  void aRestoreThatThrowsTurnsThePlayerAway() {
    List<PlayerEvent> events = rig.listenFor(PlayerEvent.class);
    var connection = rig.connect("Bob");
    Runnable broken =
        () -> {
          throw new IllegalStateException("On purpose");
        };
    rig.platform().players().expect(connection, arrival(broken));

    rig.enter(connection);
    rig.tick(3);

    assertThat(connection.isOnline()).isFalse();
    assertThat(log).containsExactly("abandoned");
    assertThat(events).isEmpty();
  }

  @Test
  void aLossReportedOnAnotherThreadIsHeardOnceOnTheTickWithThePlayerStillReadable() {
    rig.inventories().give(ada, Item.of("stone"));
    rig.events()
        .on(
            PlayerEvent.Quit.class,
            _ ->
                log.add(
                    rig.platform().scheduler().onTick()
                        + " "
                        + ada.location().world()
                        + " "
                        + count(ada, "stone")));

    CompletableFuture.runAsync(
            () -> {
              client(ada).disconnect();
              EventDispatcher.call(new PlayerDisconnectEvent(entity(ada)));
            })
        .join();
    assertThat(log).isEmpty();
    rig.tick(3);

    assertThat(log).containsExactly("true overworld 1");
    assertThat(ada.location()).isEqualTo(SPAWN);
  }

  @Test
  void aSecondConnectionOfOnePlayerEndsTheFirst() {
    List<PlayerEvent> events = rig.listenFor(PlayerEvent.class);

    Player again = rig.join("Ada");
    rig.tick(3);

    assertThat(events)
        .containsExactly(new PlayerEvent.Quit(ada), new PlayerEvent.Joined(again, true));
    assertThat(rig.players().online()).containsExactly(again);
  }

  @Test
  void nothingIsSaidToOneWhoHasLeft() {
    ada.tell(Message.literal("Hello"));
    rig.quit(ada);
    rig.tick();
    ada.tell(Message.literal("Too late"));

    assertThat(client(ada).received(SystemChatPacket.class)).hasSize(1);
  }

  private PlayerJoinCallback arrival(Runnable arrived) {
    return new PlayerJoinCallback() {
      @Override
      public boolean arrived(Player player) {
        arrived.run();
        return false;
      }

      @Override
      public void abandoned() {
        log.add("abandoned");
      }
    };
  }
}
