package dev.sojourn.minestom.player;

import dev.sojourn.minestom.bridge.EntityPlacement;
import dev.sojourn.minestom.bridge.EventListenerGroup;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.entity.EntitySpawnEvent;
import net.minestom.server.event.entity.EntityTeleportEvent;
import net.minestom.server.event.player.PlayerRespawnEvent;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.network.packet.server.play.UpdateViewPositionPacket;

/**
 * Sends a client the chunk that it lands in just before the position, at a teleport, a respawn or a
 * change of world. Minestom only queues it, behind chunks that the client has yet to acknowledge,
 * and the game lets a player fall through a chunk that it does not have.
 */
public final class LandingChunkSender extends EventListenerGroup {

  /** Make it after {@link RespawnListener}, which chooses where a respawn ends. */
  public LandingChunkSender(ServerProcess process) {
    super(process, "landing-chunks");
    on(EntityTeleportEvent.class, LandingChunkSender::onTeleport);
    on(EntitySpawnEvent.class, LandingChunkSender::onSpawn);
    on(PlayerRespawnEvent.class, event -> send(event.getPlayer(), event.getRespawnPosition()));
  }

  private static void onTeleport(EntityTeleportEvent event) {
    if (event.getEntity() instanceof Player player
        && !event.getNewPosition().sameChunk(player.getPosition())) {
      send(player, event.getNewPosition());
    }
  }

  private static void onSpawn(EntitySpawnEvent event) {
    if (event.getEntity() instanceof Player player) {
      send(player, player.getPosition());
    }
  }

  /** A player at a chunk's edge may stand on a block of the next one. */
  private static void send(Player player, Pos at) {
    Instance instance = player.getInstance();
    if (!EntityPlacement.isReady(instance, at)) {
      return;
    }
    // A client drops a chunk that is far from the centre of its view.
    player.sendPacket(new UpdateViewPositionPacket(at.chunkX(), at.chunkZ()));
    Pos low = at.add(player.getBoundingBox().relativeStart());
    Pos high = at.add(player.getBoundingBox().relativeEnd());
    for (int x = low.chunkX(); x <= high.chunkX(); x++) {
      for (int z = low.chunkZ(); z <= high.chunkZ(); z++) {
        Chunk chunk = instance.getChunk(x, z);
        if (chunk != null) {
          player.sendPacket(chunk.getFullDataPacket());
        }
      }
    }
  }
}
