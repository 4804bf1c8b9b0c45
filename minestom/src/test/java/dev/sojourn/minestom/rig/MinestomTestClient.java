package dev.sojourn.minestom.rig;

import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.play.ClientChunkBatchReceivedPacket;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionPacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import net.minestom.server.network.packet.client.play.ClientUseItemPacket;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.common.KeepAlivePacket;
import net.minestom.server.network.packet.server.play.ChunkBatchFinishedPacket;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import net.minestom.server.network.packet.server.play.OpenWindowPacket;
import net.minestom.server.network.packet.server.play.PlayerPositionAndLookPacket;
import net.minestom.server.network.player.PlayerConnection;

/**
 * A fake client connection that records the packets it is sent, and sends what a game client would.
 */
public final class MinestomTestClient extends PlayerConnection {
  private final Queue<ServerPacket> received = new java.util.concurrent.ConcurrentLinkedQueue<>();
  private volatile int window;
  private volatile Predicate<ServerPacket> interceptor = _ -> false;

  @Override
  public void sendPacket(SendablePacket sendable) {
    ServerPacket packet = SendablePacket.extractServerPacket(ConnectionState.PLAY, sendable);
    switch (packet) {
      case null -> {}
      case ServerPacket _ when interceptor.test(packet) -> {}
      case ChunkDataPacket _ -> {}
      case ChunkBatchFinishedPacket _ -> send(new ClientChunkBatchReceivedPacket(64));
      case KeepAlivePacket _ -> getPlayer().refreshAnswerKeepAlive(true);
      case PlayerPositionAndLookPacket move ->
          send(new ClientTeleportConfirmPacket(move.teleportId()));
      case OpenWindowPacket open -> window = open.windowId();
      default -> received.add(packet);
    }
  }

  @Override
  public java.net.SocketAddress getRemoteAddress() {
    return new java.net.InetSocketAddress(java.net.InetAddress.getLoopbackAddress(), 0);
  }

  /** Shows the test each packet first. One for which it returns true is not answered or kept. */
  public void intercept(Predicate<ServerPacket> interceptor) {
    this.interceptor = interceptor;
  }

  /** The server handles it on the player's next tick. */
  public void send(ClientPacket packet) {
    getPlayer().addPacketToQueue(packet);
  }

  public <P extends ServerPacket> List<P> received(Class<P> type) {
    return received.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** The id of the last window that was opened. */
  public int window() {
    return window;
  }

  public void click(int window, int slot, ClientClickWindowPacket.ClickType type) {
    send(
        new ClientClickWindowPacket(
            window, 0, (short) slot, (byte) 0, type, Map.of(), ItemStack.Hash.AIR));
  }

  public void moveTo(Pos position, boolean onGround) {
    send(new ClientPlayerPositionPacket(position, onGround, false));
  }

  public void useItem(PlayerHand hand) {
    Pos at = getPlayer().getPosition();
    send(new ClientUseItemPacket(hand, 0, at.yaw(), at.pitch()));
  }

  public void useBlock(PlayerHand hand, Point block) {
    send(
        new ClientPlayerBlockPlacementPacket(hand, block, BlockFace.TOP, 0, 0, 0, false, false, 0));
  }

  public void act(ClientPlayerActionPacket.Status action) {
    send(new ClientPlayerActionPacket(action, Vec.ZERO, BlockFace.TOP, 0));
  }
}
