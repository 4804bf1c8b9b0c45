package dev.sojourn.bench.movement;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.PlayerTickEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.common.ClientPongPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionPacket;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.common.PingPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;

/** A client with no socket that walks and jumps up and down a corridor, one move a tick. */
final class CorridorWalkClient extends PlayerConnection {
  static final int FEET = 64;
  static final int Z = 8;
  static final int MOVES = 4_800;

  private static final int MOVES_EACH_WAY = 48;
  private static final int MOVES_BETWEEN_JUMPS = 24;
  private static final double PACE = 0.2;
  private static final long TICK = Duration.ofMillis(50).toNanos();
  private static final Pos START = new Pos(2.5, FEET, Z + 0.5);

  private final ServerProcess process;
  private final Player player;
  private final List<ClientPlayerPositionPacket> route = route();
  private long now;
  private int unansweredPing;

  CorridorWalkClient(ServerProcess process, Instance instance) {
    this.process = process;
    this.player = new Player(this, new GameProfile(UUID.randomUUID(), "Walker"));
    setPlayer(player);
    setClientState(ConnectionState.PLAY);
    setServerState(ConnectionState.PLAY);
    player.setInstance(instance, START).join();
    player.refreshReceivedTeleportId(player.getLastSentTeleportId());
  }

  Player player() {
    return player;
  }

  long nanoTime() {
    return now;
  }

  /** Sends each move after its tick's event, and fails if the server does not accept it. */
  long walk() {
    for (ClientPlayerPositionPacket move : route) {
      now += TICK;
      process.eventHandler().call(new PlayerTickEvent(player));
      if (unansweredPing != 0) {
        process.packetListener().processClientPacket(new ClientPongPacket(unansweredPing), this);
        unansweredPing = 0;
      }
      process.packetListener().processClientPacket(move, this);
      if (!player.getPosition().samePoint(move.position())) {
        throw new IllegalStateException("The server did not follow the move to " + move.position());
      }
    }
    return now;
  }

  @Override
  public void sendPacket(SendablePacket packet) {
    if (packet instanceof PingPacket ping) {
      unansweredPing = ping.id();
    }
  }

  @Override
  public SocketAddress getRemoteAddress() {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
  }

  private static List<ClientPlayerPositionPacket> route() {
    List<ClientPlayerPositionPacket> moves = new ArrayList<>();
    Pos at = START;
    double rise = 0;
    for (int move = 0; move < MOVES; move++) {
      rise = move % MOVES_BETWEEN_JUMPS == 0 ? 0.42 : (rise - 0.08) * 0.98;
      double east = move / MOVES_EACH_WAY % 2 == 0 ? PACE : -PACE;
      at = at.add(east, 0, 0).withY(Math.max(FEET, at.y() + rise));
      moves.add(new ClientPlayerPositionPacket(at, at.y() == FEET, false));
    }
    return moves;
  }
}
