package dev.sojourn.embed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.IntStream;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionPacket;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmbeddedMovementTest extends EmbeddingTestBase {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void movesAreCheckedInADungeonUnlessTheHostHasItsOwnChecks(boolean ownChecks) throws IOException {
    installPack();
    Sojourn.Builder builder = builder().dungeons();
    start(ownChecks ? builder.ownMovementChecks() : builder);
    EmbeddedTestClient ada = awaitJoined(connect("Ada"));
    assertThat(passesTheFloor(ada.player())).as("in the host's own world").isTrue();
    ada.player().teleport(SPAWN).join();

    runCommand(ada, "dungeon enter test:cellar", "You enter");

    assertThat(passesTheFloor(ada.player())).isEqualTo(ownChecks);
  }

  private boolean passesTheFloor(Player player) {
    IntStream.range(0, 40).forEach(_ -> env.tick());
    Pos below = player.getPosition().sub(0, 0.5, 0);
    player.addPacketToQueue(new ClientPlayerPositionPacket(below, true, false));
    env.tick();
    return player.getPosition().samePoint(below);
  }
}
