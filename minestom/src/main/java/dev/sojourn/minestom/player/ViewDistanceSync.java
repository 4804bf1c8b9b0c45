package dev.sojourn.minestom.player;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.platform.FutureCallbacks;
import java.util.List;
import net.minestom.server.ServerProcess;
import net.minestom.server.entity.Player;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.player.PlayerChunkUnloadEvent;
import net.minestom.server.event.player.PlayerPacketEvent;
import net.minestom.server.event.player.PlayerSettingsChangeEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.network.packet.client.common.ClientSettingsPacket;
import net.minestom.server.network.packet.server.play.UnloadChunkPacket;
import net.minestom.server.network.packet.server.play.UpdateViewDistancePacket;
import net.minestom.server.network.player.ClientSettings;

/**
 * Keeps a client's view distance in step with its world's. Where they differ, chunks are missing.
 */
public final class ViewDistanceSync extends EventListenerGroup {

  public ViewDistanceSync(ServerProcess process) {
    super(process, "view-distance");
    on(PlayerSpawnEvent.class, ViewDistanceSync::sendViewDistance);
    on(PlayerPacketEvent.class, ViewDistanceSync::intercept);
  }

  /** Minestom tells every client its default, and the game throws away chunks from beyond that. */
  private static void sendViewDistance(PlayerSpawnEvent event) {
    event.getPlayer().sendPacket(new UpdateViewDistancePacket(event.getInstance().viewDistance()));
  }

  private static void intercept(PlayerPacketEvent event) {
    Player player = event.getPlayer();
    Instance instance = player.getInstance();
    if (event.getPacket() instanceof ClientSettingsPacket(ClientSettings wanted)
        && instance != null) {
      event.setCancelled(true);
      change(player, instance, wanted);
      EventDispatcher.call(new PlayerSettingsChangeEvent(player));
    }
  }

  /**
   * For a new render distance Minestom would load all that the client asks for, past the world's
   * limit. It also forgets that a view has one ring more than its distance.
   */
  private static void change(Player player, Instance instance, ClientSettings wanted) {
    int before = player.effectiveViewDistance();
    int distance = Math.min(wanted.viewDistance(), instance.viewDistance());
    int after = distance + 1;
    if (after == before) {
      player.refreshSettings(withViewDistance(player.getSettings().viewDistance(), wanted));
      return;
    }
    player.refreshSettings(withViewDistance(distance, wanted));
    for (ChunkPos chunk : ring(player, after)) {
      FutureCallbacks.then(
          instance.loadChunk(chunk.x(), chunk.z()),
          Runnable::run,
          player::sendChunk,
          _ -> {}); // Minestom has reported it.
    }
    if (before > after) {
      for (ChunkPos chunk : ring(player, before)) {
        player.sendPacket(new UnloadChunkPacket(chunk.x(), chunk.z()));
        EventDispatcher.call(new PlayerChunkUnloadEvent(player, chunk.x(), chunk.z()));
      }
    }
  }

  private static List<ChunkPos> ring(Player player, int radius) {
    int x = player.getPosition().chunkX();
    int z = player.getPosition().chunkZ();
    return new ChunkPos(x, z)
        .around(radius).stream()
            .filter(chunk -> Math.max(Math.abs(chunk.x() - x), Math.abs(chunk.z() - z)) == radius)
            .toList();
  }

  /** The same settings, with another render distance. */
  static ClientSettings withViewDistance(int distance, ClientSettings settings) {
    return new ClientSettings(
        settings.locale(),
        (byte) distance,
        settings.chatMessageType(),
        settings.chatColors(),
        settings.displayedSkinParts(),
        settings.mainHand(),
        settings.enableTextFiltering(),
        settings.allowServerListings(),
        settings.particleSetting());
  }
}
