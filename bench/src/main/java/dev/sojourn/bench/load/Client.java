package dev.sojourn.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.bench.load.Tally.Count;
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
final class Client {
  /** The rate of chunks that it asks for, which is the most that a server will send. */
  private static final float CHUNKS_IN_A_TICK = 64;

  private static final int PATIENCE_SECONDS = 45;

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
  private final Wire wire;
  private final Supplier<Tally> tally;
  private final Land land = new Land();
  private final PlayerPhysics physics = new PlayerPhysics(land);
  private final Mobs mobs = new Mobs();
  private final Queue<Runnable> errands = new ConcurrentLinkedQueue<>();
  private final CompletableFuture<Void> spawned = new CompletableFuture<>();
  private Role role = new Role() {};
  private @Nullable Question question;
  private int entityId;
  private boolean dead;
  private volatile String lastLine = "";
  private volatile @Nullable String dropped;

  /** What a client does on each tick and each chat line. By default, nothing. */
  interface Role {
    default void act(Client client) {}

    default void hear(Client client, String line) {}
  }

  private record Question(Pattern answer, CompletableFuture<String> line) {}

  Client(String name, int port, Supplier<Tally> tally) throws IOException {
    this.name = name;
    this.tally = tally;
    this.wire = new Wire(port);
    send(
        new ClientHandshakePacket(
            MinecraftServer.PROTOCOL_VERSION,
            "localhost",
            port,
            ClientHandshakePacket.Intent.LOGIN));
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
    Question asked = new Question(Pattern.compile(answer), new CompletableFuture<>());
    errands.add(() -> {
      question = asked;
      send(new ClientCommandChatPacket(command));
    });
    return await("/" + command, asked.line());
  }

  /** Sets the client's behaviour. Safe on any thread. */
  void play(Role next) {
    errands.add(() -> role = next);
  }

  /** Why it lost its connection, if it has. Any thread. */
  Optional<String> dropped() {
    return Optional.ofNullable(dropped);
  }

  Pos position() {
    return physics.position();
  }

  Land land() {
    return land;
  }

  Mobs mobs() {
    return mobs;
  }

  Tally tally() {
    return tally.get();
  }

  void send(ClientPacket packet) {
    wire.send(packet);
  }

  /** Walks for one tick. The heading is in degrees. */
  void walk(float heading) {
    physics.walk(heading);
    send(
        new ClientPlayerPositionAndRotationPacket(
            position(), physics.isOnGround(), physics.isBlocked()));
    tally().add(Count.MOVES, 1);
  }

  /** Twenty times a second. */
  void tick() {
    if (dropped != null) {
      return;
    }
    try {
      tally().add(Count.BYTES, wire.receive(this::receive));
      if (spawned.isDone()) {
        for (Runnable errand = errands.poll(); errand != null; errand = errands.poll()) {
          errand.run();
        }
        if (!dead) {
          role.act(this);
        }
        send(new ClientTickEndPacket());
      }
      wire.flush();
    } catch (IOException | RuntimeException lost) {
      drop(lost.toString());
    }
  }

  void close() throws IOException {
    wire.close();
  }

  private <T> T await(String doing, CompletableFuture<T> done) {
    try {
      return done.copy().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    } catch (CompletionException _) {
      throw new Stuck(
          "%s got no further than %s, and last heard: %s"
              .formatted(name, doing, dropped().orElse(lastLine)));
    }
  }

  private void receive(Wire.Frame frame) {
    if (frame.type() == ChunkDataPacket.class) {
      land.add(frame);
      tally().add(Count.CHUNKS, 1);
    } else if (Mobs.PACKETS.contains(frame.type())) {
      mobs.follow(frame.decode());
    } else if (DECODED.contains(frame.type())) {
      answer(frame.decode());
    }
  }

  private void answer(ServerPacket packet) {
    switch (packet) {
      case SetCompressionPacket(int threshold) -> wire.compressFrom(threshold);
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
        land.clear();
        mobs.clear();
      }
      case PlayerPositionAndLookPacket move -> place(move);
      case UpdateViewPositionPacket(int x, int z) -> land.centreOn(new ChunkPos(x, z));
      case UnloadChunkPacket(int x, int z) -> land.remove(new ChunkPos(x, z));
      case BlockChangePacket(var at, int state) -> land.change(at, state);
      case MultiBlockChangePacket changes -> land.change(changes);
      case EntityVelocityPacket(int id, Vec velocity) when id == entityId -> physics.push(velocity);
      case EntityVelocityPacket _ -> {}
      case ChunkBatchFinishedPacket _ -> send(new ClientChunkBatchReceivedPacket(CHUNKS_IN_A_TICK));
      case UpdateHealthPacket health -> feel(health.health());
      case DamageEventPacket blow -> count(blow);
      case SystemChatPacket chat -> hear(plain(chat.message()));
      default -> throw new IllegalArgumentException("No answer to " + packet);
    }
  }

  private void place(PlayerPositionAndLookPacket move) {
    Pos given =
        new Pos(
            move.position().x(),
            move.position().y(),
            move.position().z(),
            move.yaw(),
            move.pitch());
    physics.place(PositionUtils.getPositionWithRelativeFlags(position(), given, move.flags()));
    send(new ClientTeleportConfirmPacket(move.teleportId()));
    if (spawned.complete(null)) {
      send(new ClientPlayerLoadedPacket());
    }
  }

  private void feel(float health) {
    if (health <= 0 && !dead) {
      tally().add(Count.DEATHS, 1);
      send(new ClientStatusPacket(ClientStatusPacket.Action.PERFORM_RESPAWN));
    }
    dead = health <= 0;
  }

  private void count(DamageEventPacket blow) {
    // The packet adds one to the ids of its sources, so that zero can mean none.
    if (blow.sourceEntityId() == entityId + 1) {
      tally().hit(name);
    } else if (blow.targetEntityId() == entityId && blow.sourceEntityId() != 0) {
      tally().add(Count.WOUNDS, 1);
    }
  }

  private void hear(String line) {
    lastLine = line;
    role.hear(this, line);
    if (question != null && question.answer().matcher(line).find()) {
      question.line().complete(line);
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
