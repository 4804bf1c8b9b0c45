package dev.sojourn.embed;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.play.ClientChunkBatchReceivedPacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.common.KeepAlivePacket;
import net.minestom.server.network.packet.server.play.BlockChangePacket;
import net.minestom.server.network.packet.server.play.ChunkBatchFinishedPacket;
import net.minestom.server.network.packet.server.play.PlayerPositionAndLookPacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import net.minestom.server.network.player.PlayerConnection;

/**
 * A fake client connection that records the chat and blocks it is sent, and answers as a game
 * client would.
 */
final class EmbeddedTestClient extends PlayerConnection {
  final List<String> chat = new CopyOnWriteArrayList<>();

  /** The last change that it was sent for each place. */
  final Map<BlockVec, Block> blocks = new ConcurrentHashMap<>();

  Player player() {
    return Objects.requireNonNull(getPlayer());
  }

  boolean receivedChat(String words) {
    return chat.stream().anyMatch(line -> line.contains(words));
  }

  @Override
  public void sendPacket(SendablePacket sendable) {
    switch (SendablePacket.extractServerPacket(ConnectionState.PLAY, sendable)) {
      case SystemChatPacket line ->
          chat.add(PlainTextComponentSerializer.plainText().serialize(line.message()));
      case BlockChangePacket change ->
          blocks.put(change.blockPosition().asBlockVec(), Block.fromStateId(change.blockStateId()));
      case ChunkBatchFinishedPacket _ ->
          player().addPacketToQueue(new ClientChunkBatchReceivedPacket(64));
      case KeepAlivePacket _ -> player().refreshAnswerKeepAlive(true);
      case PlayerPositionAndLookPacket move ->
          player().addPacketToQueue(new ClientTeleportConfirmPacket(move.teleportId()));
      case null, default -> {}
    }
  }

  @Override
  public SocketAddress getRemoteAddress() {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
  }
}
