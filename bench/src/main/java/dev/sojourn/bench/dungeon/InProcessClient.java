package dev.sojourn.bench.dungeon;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.network.ConnectionManager;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.common.ClientSettingsPacket;
import net.minestom.server.network.packet.client.play.ClientChunkBatchReceivedPacket;
import net.minestom.server.network.packet.client.play.ClientCommandChatPacket;
import net.minestom.server.network.packet.client.play.ClientStatusPacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.common.KeepAlivePacket;
import net.minestom.server.network.packet.server.configuration.SelectKnownPacksPacket;
import net.minestom.server.network.packet.server.play.ChunkBatchFinishedPacket;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import net.minestom.server.network.packet.server.play.DeathCombatEventPacket;
import net.minestom.server.network.packet.server.play.PlayerPositionAndLookPacket;
import net.minestom.server.network.packet.server.play.RespawnPacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import net.minestom.server.network.packet.server.play.UnloadChunkPacket;
import net.minestom.server.network.player.ClientSettings;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import org.jspecify.annotations.Nullable;

/**
 * A client with no socket. Like a real connection, it has a thread that encodes what it is sent.
 */
final class InProcessClient extends PlayerConnection {
  private static final Duration TIMEOUT = Duration.ofMinutes(2);

  /** Two minutes' worth of tries, enough for several entries to time out on a slow machine. */
  private static final int MAX_TRIES = 600;

  private final BlockingQueue<SendablePacket> inbox = new LinkedBlockingQueue<>();
  private final Thread reader = Thread.ofVirtual().unstarted(this::read);
  private final Set<Long> chunks = ConcurrentHashMap.newKeySet();
  private volatile boolean placed;
  private volatile String lastMessage = "";

  /** Logs in, and returns once it stands in a world. */
  static InProcessClient join(String name) {
    InProcessClient client = new InProcessClient();
    client.reader.start();
    Thread.startVirtualThread(() -> client.logIn(name));
    await(name + " to join", client::isPlaced);
    return client;
  }

  /** Polls, so a time measured with it can be up to 3 ms too long. */
  static void await(String what, BooleanSupplier done) {
    long deadline = System.nanoTime() + TIMEOUT.toNanos();
    while (!done.getAsBoolean()) {
      if (System.nanoTime() > deadline) {
        throw new IllegalStateException("Gave up waiting for " + what);
      }
      LockSupport.parkNanos(3_000_000);
    }
  }

  Player player() {
    return Objects.requireNonNull(getPlayer());
  }

  void type(String command) {
    player().addPacketToQueue(new ClientCommandChatPacket(command));
  }

  /**
   * Runs an action that moves the client to another world, and returns how long it took to arrive.
   */
  Duration timeWorldChange(Runnable cause) {
    Instance from = player().getInstance();
    long start = System.nanoTime();
    placed = false;
    cause.run();
    await("a change of world", () -> !from.equals(player().getInstance()) && isPlaced());
    return Duration.ofNanos(System.nanoTime() - start);
  }

  /** Types a command until it leads to another world, as a player who is told to wait does. */
  void typeUntilWorldChanges(String command) {
    Instance from = player().getInstance();
    for (int tries = 0; from.equals(player().getInstance()); tries++) {
      if (tries == MAX_TRIES) {
        throw new IllegalStateException(
            "/%s in %s was answered: %s".formatted(command, from.getDimensionName(), lastMessage));
      }
      type(command);
      TickTimeRecorder.awaitTicks(4);
    }
  }

  /** Waits until the client has received every chunk within this distance. */
  void awaitView(int distance) {
    await("the view", () -> chunks.size() >= Math.pow(2 * distance + 1, 2));
  }

  /** Requests this view distance. The server may send fewer chunks. */
  void setViewDistance(int distance) {
    ClientSettings usual = ClientSettings.DEFAULT;
    player()
        .addPacketToQueue(
            new ClientSettingsPacket(
                new ClientSettings(
                    usual.locale(),
                    (byte) distance,
                    usual.chatMessageType(),
                    usual.chatColors(),
                    usual.displayedSkinParts(),
                    usual.mainHand(),
                    usual.enableTextFiltering(),
                    usual.allowServerListings(),
                    usual.particleSetting())));
    await("the view to change", () -> player().getSettings().viewDistance() == distance);
  }

  @Override
  public void sendPacket(SendablePacket packet) {
    if (packet instanceof KeepAlivePacket) {
      // Answer at once, or the baseline's slow lighting would get the client kicked.
      player().refreshAnswerKeepAlive(true);
    } else if (getServerState() == ConnectionState.PLAY) {
      inbox.add(packet);
    }
  }

  @Override
  public CompletableFuture<List<SelectKnownPacksPacket.Entry>> requestKnownPacks(
      List<SelectKnownPacksPacket.Entry> offered) {
    return CompletableFuture.completedFuture(offered);
  }

  @Override
  public SocketAddress getRemoteAddress() {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
  }

  @Override
  public void disconnect() {
    super.disconnect();
    reader.interrupt();
  }

  /** Whether the client has received its position and the chunk under its feet. */
  private boolean isPlaced() {
    if (!isOnline()) {
      throw new IllegalStateException("A client was disconnected");
    }
    return placed && chunks.contains(CoordConversion.chunkIndex(player().getPosition()));
  }

  private void logIn(String name) {
    ConnectionManager connections = MinecraftServer.getConnectionManager();
    GameProfile profile =
        connections.transitionLoginToConfig(this, new GameProfile(UUID.randomUUID(), name));
    setClientState(ConnectionState.CONFIGURATION);
    setServerState(ConnectionState.CONFIGURATION);
    Player player = connections.createPlayer(this, profile);
    player.setNoGravity(true); // The server applies gravity to a player with no socket.
    connections.doConfiguration(player, true);
    setClientState(ConnectionState.PLAY);
    setServerState(ConnectionState.PLAY);
    connections.transitionConfigToPlay(player);
  }

  private void read() {
    try {
      while (isOnline()) {
        answer(SendablePacket.extractServerPacket(ConnectionState.PLAY, inbox.take()));
      }
    } catch (InterruptedException disconnected) {
      Thread.currentThread().interrupt();
    }
  }

  private void answer(@Nullable ServerPacket packet) {
    switch (packet) {
      case SystemChatPacket chat ->
          lastMessage = PlainTextComponentSerializer.plainText().serialize(chat.message());
      case RespawnPacket _ -> chunks.clear();
      case ChunkDataPacket chunk ->
          chunks.add(CoordConversion.chunkIndex(chunk.chunkX(), chunk.chunkZ()));
      case UnloadChunkPacket chunk ->
          chunks.remove(CoordConversion.chunkIndex(chunk.chunkX(), chunk.chunkZ()));
      case ChunkBatchFinishedPacket _ ->
          player().addPacketToQueue(new ClientChunkBatchReceivedPacket(64));
      case DeathCombatEventPacket _ ->
          player()
              .addPacketToQueue(new ClientStatusPacket(ClientStatusPacket.Action.PERFORM_RESPAWN));
      case PlayerPositionAndLookPacket move -> {
        player().addPacketToQueue(new ClientTeleportConfirmPacket(move.teleportId()));
        placed = true;
      }
      case null, default -> {}
    }
  }
}
