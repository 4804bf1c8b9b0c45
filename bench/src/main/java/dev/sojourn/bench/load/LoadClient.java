package dev.sojourn.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.bench.load.LoadCounters.Count;
import dev.sojourn.formats.block.ChunkPos;
import java.io.IOException;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.common.ClientKeepAlivePacket;
import net.minestom.server.network.packet.client.common.ClientSettingsPacket;
import net.minestom.server.network.packet.client.configuration.ClientFinishConfigurationPacket;
import net.minestom.server.network.packet.client.configuration.ClientSelectKnownPacksPacket;
import net.minestom.server.network.packet.client.handshake.ClientHandshakePacket;
import net.minestom.server.network.packet.client.handshake.ClientHandshakePacket.Intent;
import net.minestom.server.network.packet.client.login.ClientLoginAcknowledgedPacket;
import net.minestom.server.network.packet.client.login.ClientLoginStartPacket;
import net.minestom.server.network.packet.client.play.ClientChunkBatchReceivedPacket;
import net.minestom.server.network.packet.client.play.ClientCommandChatPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerLoadedPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionAndRotationPacket;
import net.minestom.server.network.packet.client.play.ClientStatusPacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import net.minestom.server.network.packet.client.play.ClientTickEndPacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.common.DisconnectPacket;
import net.minestom.server.network.packet.server.common.KeepAlivePacket;
import net.minestom.server.network.packet.server.configuration.FinishConfigurationPacket;
import net.minestom.server.network.packet.server.configuration.SelectKnownPacksPacket;
import net.minestom.server.network.packet.server.login.LoginDisconnectPacket;
import net.minestom.server.network.packet.server.login.LoginSuccessPacket;
import net.minestom.server.network.packet.server.login.SetCompressionPacket;
import net.minestom.server.network.packet.server.play.BlockChangePacket;
import net.minestom.server.network.packet.server.play.ChunkBatchFinishedPacket;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import net.minestom.server.network.packet.server.play.DamageEventPacket;
import net.minestom.server.network.packet.server.play.EntityVelocityPacket;
import net.minestom.server.network.packet.server.play.JoinGamePacket;
import net.minestom.server.network.packet.server.play.MultiBlockChangePacket;
import net.minestom.server.network.packet.server.play.PlayerPositionAndLookPacket;
import net.minestom.server.network.packet.server.play.RespawnPacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import net.minestom.server.network.packet.server.play.UnloadChunkPacket;
import net.minestom.server.network.packet.server.play.UpdateHealthPacket;
import net.minestom.server.network.packet.server.play.UpdateViewPositionPacket;
import net.minestom.server.network.player.ClientSettings;
import net.minestom.server.utils.position.PositionUtils;
import org.jspecify.annotations.Nullable;

/**
 * One offline-mode player that answers the server as the game does, and decodes only what it needs
 * to play. Use it on the client pool's thread, except where a method says otherwise.
 */
final class LoadClient {
  /** The rate of chunks that it asks for, which is the most that a server will send. */
  private static final float CHUNKS_IN_A_TICK = 64;

  private static final int TIMEOUT_SECONDS = 45;

  private static final Set<Class<?>> DECODED =
      Set.of(
          SetCompressionPacket.class,
          LoginSuccessPacket.class,
          LoginDisconnectPacket.class,
          SelectKnownPacksPacket.class,
          FinishConfigurationPacket.class,
          DisconnectPacket.class,
          KeepAlivePacket.class,
          JoinGamePacket.class,
          RespawnPacket.class,
          PlayerPositionAndLookPacket.class,
          UpdateViewPositionPacket.class,
          UnloadChunkPacket.class,
          BlockChangePacket.class,
          MultiBlockChangePacket.class,
          EntityVelocityPacket.class,
          ChunkBatchFinishedPacket.class,
          UpdateHealthPacket.class,
          DamageEventPacket.class,
          SystemChatPacket.class);

  private final String name;
  private final LoadClientSocket socket;
  private final Supplier<LoadCounters> counters;
  private final ClientChunkCache chunks = new ClientChunkCache();
  private final LoadClientPhysics physics = new LoadClientPhysics(chunks);
  private final ClientMobTracker mobs = new ClientMobTracker();
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final CompletableFuture<Void> spawned = new CompletableFuture<>();
  private Behaviour behaviour = new Behaviour() {};
  private @Nullable PendingCommand pendingCommand;
  private int entityId;
  private boolean dead;
  private volatile String lastLine = "";
  private volatile @Nullable String dropped;

  /** What a client does on each tick and each chat line. By default, nothing. */
  interface Behaviour {
    default void onTick(LoadClient client) {}

    default void onChat(LoadClient client, String line) {}
  }

  private record PendingCommand(Pattern answer, CompletableFuture<String> line) {}

  LoadClient(String name, int port, Supplier<LoadCounters> counters) throws IOException {
    this.name = name;
    this.counters = counters;
    this.socket = new LoadClientSocket(port);
    send(
        new ClientHandshakePacket(
            MinecraftServer.PROTOCOL_VERSION, "localhost", port, Intent.LOGIN));
    UUID id = UUID.nameUUIDFromBytes(("OfflinePlayer:" + name).getBytes(UTF_8));
    send(new ClientLoginStartPacket(name, id));
  }

  /** Any thread. */
  String name() {
    return name;
  }

  /** Waits until the client has spawned. Call it on any thread but the client pool's. */
  void awaitSpawn() {
    await("logging in", spawned);
  }

  /**
   * Types a command, and waits for a matching chat line. Call it on any thread but the client
   * pool's.
   */
  String type(String command, String answer) {
    PendingCommand asked = new PendingCommand(Pattern.compile(answer), new CompletableFuture<>());
    tasks.add(() -> {
      pendingCommand = asked;
      send(new ClientCommandChatPacket(command));
    });
    return await("/" + command, asked.line());
  }

  /** Sets the client's behaviour. Safe on any thread. */
  void play(Behaviour next) {
    tasks.add(() -> behaviour = next);
  }

  /** Why it lost its connection, if it has. Any thread. */
  Optional<String> dropped() {
    return Optional.ofNullable(dropped);
  }

  Pos position() {
    return physics.position();
  }

  ClientChunkCache chunks() {
    return chunks;
  }

  ClientMobTracker mobs() {
    return mobs;
  }

  LoadCounters counters() {
    return counters.get();
  }

  void send(ClientPacket packet) {
    socket.send(packet);
  }

  /** Walks for one tick. The heading is in degrees. */
  void walk(float heading) {
    physics.walk(heading);
    send(
        new ClientPlayerPositionAndRotationPacket(
            position(), physics.isOnGround(), physics.isBlocked()));
    counters().add(Count.MOVES, 1);
  }

  /** Twenty times a second. */
  void tick() {
    if (dropped != null) {
      return;
    }
    try {
      counters().add(Count.BYTES, socket.receive(this::receive));
      if (spawned.isDone()) {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
          task.run();
        }
        if (!dead) {
          behaviour.onTick(this);
        }
        send(new ClientTickEndPacket());
      }
      socket.flush();
    } catch (IOException | RuntimeException lost) {
      drop(lost.toString());
    }
  }

  void close() throws IOException {
    socket.close();
  }

  private <T> T await(String doing, CompletableFuture<T> done) {
    try {
      return done.copy().orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
    } catch (CompletionException _) {
      throw new LoadSetupException(
          "%s got no further than %s, and last heard: %s"
              .formatted(name, doing, dropped().orElse(lastLine)));
    }
  }

  private void receive(LoadClientSocket.Frame frame) {
    if (frame.type() == ChunkDataPacket.class) {
      chunks.add(frame);
      counters().add(Count.CHUNKS, 1);
    } else if (ClientMobTracker.PACKETS.contains(frame.type())) {
      mobs.follow(frame.decode());
    } else if (DECODED.contains(frame.type())) {
      answer(frame.decode());
    }
  }

  private void answer(ServerPacket packet) {
    switch (packet) {
      case SetCompressionPacket(int threshold) -> socket.compressFrom(threshold);
      case LoginSuccessPacket _ -> {
        send(new ClientLoginAcknowledgedPacket());
        send(new ClientSettingsPacket(ClientSettings.DEFAULT));
      }
      case SelectKnownPacksPacket(var packs) -> send(new ClientSelectKnownPacksPacket(packs));
      case FinishConfigurationPacket _ -> send(new ClientFinishConfigurationPacket());
      case LoginDisconnectPacket(Component why) -> drop(plain(why));
      case DisconnectPacket(Component why) -> drop(plain(why));
      case KeepAlivePacket(long id) -> send(new ClientKeepAlivePacket(id));
      case JoinGamePacket join -> entityId = join.entityId();
      case RespawnPacket _ -> {
        chunks.clear();
        mobs.clear();
      }
      case PlayerPositionAndLookPacket move -> place(move);
      case UpdateViewPositionPacket(int x, int z) -> chunks.centreOn(new ChunkPos(x, z));
      case UnloadChunkPacket(int x, int z) -> chunks.remove(new ChunkPos(x, z));
      case BlockChangePacket(var at, int state) -> chunks.change(at, state);
      case MultiBlockChangePacket changes -> chunks.change(changes);
      case EntityVelocityPacket(int id, Vec velocity) when id == entityId -> physics.push(velocity);
      case EntityVelocityPacket _ -> {}
      case ChunkBatchFinishedPacket _ -> send(new ClientChunkBatchReceivedPacket(CHUNKS_IN_A_TICK));
      case UpdateHealthPacket health -> onHealth(health.health());
      case DamageEventPacket damage -> count(damage);
      case SystemChatPacket chat -> onChat(plain(chat.message()));
      default -> throw new IllegalArgumentException("No answer to " + packet);
    }
  }

  private void place(PlayerPositionAndLookPacket move) {
    Pos given = move.position().asPos().withView(move.yaw(), move.pitch());
    physics.place(PositionUtils.getPositionWithRelativeFlags(position(), given, move.flags()));
    send(new ClientTeleportConfirmPacket(move.teleportId()));
    if (spawned.complete(null)) {
      send(new ClientPlayerLoadedPacket());
    }
  }

  private void onHealth(float health) {
    if (health <= 0 && !dead) {
      counters().add(Count.DEATHS, 1);
      send(new ClientStatusPacket(ClientStatusPacket.Action.PERFORM_RESPAWN));
    }
    dead = health <= 0;
  }

  private void count(DamageEventPacket damage) {
    // The packet adds one to the ids of its sources, so that zero can mean none.
    if (damage.sourceEntityId() == entityId + 1) {
      counters().hit(name);
    } else if (damage.targetEntityId() == entityId && damage.sourceEntityId() != 0) {
      counters().add(Count.WOUNDS, 1);
    }
  }

  private void onChat(String line) {
    lastLine = line;
    behaviour.onChat(this, line);
    if (pendingCommand != null && pendingCommand.answer().matcher(line).find()) {
      pendingCommand.line().complete(line);
    }
  }

  private void drop(String why) {
    if (dropped == null) {
      dropped = name + ": " + why;
    }
  }

  private static String plain(Component text) {
    return PlainTextComponentSerializer.plainText().serialize(text);
  }
}
