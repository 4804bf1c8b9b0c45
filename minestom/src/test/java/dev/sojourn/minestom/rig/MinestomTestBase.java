package dev.sojourn.minestom.rig;

import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.minestom.world.MinestomInstances;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.GamePlayer;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.minestom.server.entity.Metadata;
import net.minestom.server.network.packet.server.play.EntityMetaDataPacket;
import net.minestom.testing.Env;
import net.minestom.testing.EnvTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A test with a fresh platform on flat land, where Ada stands at the spawn. */
@EnvTest
public abstract class MinestomTestBase {
  protected static final int FEET = FlatChunkSource.FEET;
  protected static final Location SPAWN = MinestomTestRig.SPAWN;
  protected static final Location FAR = SPAWN.plus(4000, 0, -4000);
  protected static final Location DUNGEON =
      new Location(MinestomInstances.WORLD, 100.5, 80, 100.5, 0, 0);

  /** It reads differently in English and in Chinese. */
  protected static final Message SECONDS = Message.of("common.duration.seconds").with("count", 3);

  protected MinestomTestRig rig;
  protected Player ada;

  @BeforeEach
  final void start(Env env) {
    rig = new MinestomTestRig(env, new FlatChunkSource());
    ada = rig.join("Ada");
  }

  @AfterEach
  final void stop() {
    rig.close();
  }

  protected static net.minestom.server.entity.Player entity(Player player) {
    return MinestomTestRig.entity(player);
  }

  protected static MinestomTestClient client(Player player) {
    return MinestomTestRig.client(player);
  }

  protected final int count(Player player, String material) {
    return rig.inventories().count(player, item -> item.material().equals("minecraft:" + material));
  }

  protected final double health(Player player) {
    return GamePlayer.of(player).health();
  }

  /** The texts that a player's client was sent for entities, the oldest first. */
  protected static List<Component> captions(Player player) {
    return client(player).received(EntityMetaDataPacket.class).stream()
        .flatMap(packet -> packet.entries().values().stream())
        .<Object>map(Metadata.Entry::value)
        .filter(Component.class::isInstance)
        .map(Component.class::cast)
        .toList();
  }
}
