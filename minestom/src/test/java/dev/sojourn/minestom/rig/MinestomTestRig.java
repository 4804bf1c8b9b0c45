package dev.sojourn.minestom.rig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.contract.GameplayHarness;
import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.PlayerJoinCallback;
import dev.sojourn.minestom.world.MinestomInstances;
import dev.sojourn.minestom.world.MinestomWorld;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerStateStore;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.World;
import dev.sojourn.platform.game.Entities;
import dev.sojourn.platform.game.GameWorlds;
import dev.sojourn.platform.game.Instances;
import dev.sojourn.platform.game.Inventories;
import dev.sojourn.platform.game.InventorySnapshots;
import dev.sojourn.platform.game.Mob;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket;
import net.minestom.server.network.packet.client.play.ClientCloseWindowPacket;
import net.minestom.server.network.packet.client.play.ClientStatusPacket;
import net.minestom.server.network.player.ClientSettings;
import net.minestom.server.network.player.GameProfile;
import net.minestom.testing.Env;

/** The platform on an in-process Minestom, which the test ticks by hand. */
public final class MinestomTestRig implements GameplayHarness, AutoCloseable {
  public static final Location SPAWN =
      new Location("overworld", 0.5, FlatChunkSource.FEET, 0.5, 0, 0);

  private static final byte VIEW_DISTANCE = 2;
  private static final Duration TIMEOUT = Duration.ofSeconds(30);

  /**
   * Minestom times a pick-up by the clock. Unpaced, an item's five minutes could pass before it.
   */
  private static final Duration PACE = Duration.ofNanos(200_000);

  private final Env env;
  private final MinestomPlatform platform;
  private final MinestomWorld world;
  private final Set<String> operators = ConcurrentHashMap.newKeySet();
  private final List<Throwable> faults = new CopyOnWriteArrayList<>();

  public MinestomTestRig(Env env, ChunkSource terrain) {
    this.env = env;
    env.process().exception().setExceptionHandler(faults::add);
    env.process().connection().setPlayerProvider(null);
    platform =
        new MinestomPlatform(
            env.process(),
            MessageRenderer.bundled(),
            (player, permission) -> permission.everyone() || operators.contains(player.name()),
            () -> SPAWN);
    world =
        platform
            .worlds()
            .open(SPAWN.world(), WorldEnvironment.OVERWORLD, terrain, Optional.empty(), true);
    platform.worlds().openVoid(MinestomInstances.WORLD);
    tick();
  }

  public static net.minestom.server.entity.Player entity(Player player) {
    return MinestomPlayer.of(player).entity();
  }

  public static MinestomTestClient client(Player player) {
    return (MinestomTestClient) entity(player).getPlayerConnection();
  }

  public MinestomPlatform platform() {
    return platform;
  }

  public MinestomWorld world() {
    return world;
  }

  public void makeOperator(String name) {
    operators.add(name);
  }

  /** A connection that is still being configured. */
  public net.minestom.server.entity.Player connect(String name) {
    UUID id = UUID.nameUUIDFromBytes(name.getBytes(java.nio.charset.StandardCharsets.UTF_8));
    var entity =
        env.process()
            .connection()
            .createPlayer(new MinestomTestClient(), new GameProfile(id, name));
    ClientSettings usual = ClientSettings.DEFAULT;
    entity.refreshSettings(
        new ClientSettings(
            usual.locale(),
            VIEW_DISTANCE,
            usual.chatMessageType(),
            usual.chatColors(),
            usual.displayedSkinParts(),
            usual.mainHand(),
            usual.enableTextFiltering(),
            usual.allowServerListings(),
            usual.particleSetting()));
    return entity;
  }

  /** Ends a connection's configuration, and puts it at the spawn. */
  public void enter(net.minestom.server.entity.Player entity) {
    // Under test Minestom blocks the tick until the chunks in view are there.
    try (ResourceHandle view = load(SPAWN, VIEW_DISTANCE + 1)) {
      entity.setRespawnPoint(LocationConverter.pos(SPAWN));
      entity.setPendingOptions(world.instance(), false);
      entity.getPlayerConnection().setClientState(ConnectionState.PLAY);
      env.process().connection().transitionConfigToPlay(entity);
      tick();
    }
  }

  /** Holds the chunks around a place, and returns once they are loaded. */
  public ResourceHandle load(Location centre, int radius) {
    HandleGroup tickets = new HandleGroup();
    List<ChunkPos> chunks = centre.chunk().around(radius);
    AtomicInteger answered = new AtomicInteger();
    World in = worlds().find(centre.world()).orElseThrow();
    chunks.forEach(chunk -> tickets.add(in.addTicket(chunk, _ -> answered.incrementAndGet())));
    tickUntil(() -> answered.get() == chunks.size());
    return tickets;
  }

  @Override
  public Player join(String name) {
    return join(name, _ -> {});
  }

  /** Joins for the first time, with something done to the player just before. */
  public Player join(String name, Consumer<Player> restore) {
    var entity = connect(name);
    platform
        .players()
        .expect(
            entity,
            new PlayerJoinCallback() {
              @Override
              public boolean arrived(Player player) {
                restore.accept(player);
                return true;
              }

              @Override
              public void abandoned() {
                faults.add(new AssertionError(name + " did not join"));
              }
            });
    enter(entity);
    return platform.players().of(entity).orElseThrow();
  }

  public Player.MoveResult teleport(Player player, Location to) {
    CompletableFuture<Player.MoveResult> move = new CompletableFuture<>();
    player.teleport(to, move::complete);
    tickUntil(move::isDone);
    return move.join();
  }

  public <E> List<E> listenFor(Class<E> type) {
    List<E> heard = new CopyOnWriteArrayList<>();
    events().on(type, heard::add);
    return heard;
  }

  /** Fills a box of the main world, whose chunks must be loaded. */
  public void fill(int x1, int y1, int z1, int x2, int y2, int z2, Block block) {
    for (int x = x1; x <= x2; x++) {
      for (int y = y1; y <= y2; y++) {
        for (int z = z1; z <= z2; z++) {
          world.setBlock(new BlockPos(x, y, z), block);
        }
      }
    }
  }

  @Override
  public void quit(Player player) {
    client(player).disconnect();
  }

  @Override
  public void click(Player player, int slot) {
    client(player).click(client(player).window(), slot, ClientClickWindowPacket.ClickType.PICKUP);
  }

  @Override
  public void dismiss(Player player) {
    client(player).send(new ClientCloseWindowPacket(client(player).window()));
  }

  @Override
  public void kill(Mob mob, Player killer) {
    entity(mob).damage(Damage.fromPlayer(entity(killer), 1000));
  }

  public LivingEntity entity(Mob mob) {
    return (LivingEntity) world.instance().getEntityByUuid(mob.id());
  }

  @Override
  public void respawn(Player player) {
    client(player).send(new ClientStatusPacket(ClientStatusPacket.Action.PERFORM_RESPAWN));
  }

  @Override
  public void tick() {
    env.tick();
  }

  public void tick(int ticks) {
    for (int done = 0; done < ticks; done++) {
      tick();
    }
  }

  @Override
  public void tickUntil(BooleanSupplier condition) {
    BooleanSupplier waiting =
        () -> {
          LockSupport.parkNanos(PACE.toNanos());
          return !condition.getAsBoolean();
        };
    assertThat(env.tickWhile(waiting, TIMEOUT))
        .as("the condition came true; faults so far: %s", faults)
        .isTrue();
  }

  /** For what takes a known time in the game, and waits for no other thread. */
  public void tickUntil(int mostTicks, BooleanSupplier condition) {
    for (int done = 0; done < mostTicks && !condition.getAsBoolean(); done++) {
      tick();
    }
    assertThat(condition.getAsBoolean())
        .as("the condition within %d ticks; faults so far: %s", mostTicks, faults)
        .isTrue();
  }

  @Override
  public Scheduler scheduler() {
    return platform.scheduler();
  }

  @Override
  public EventBus events() {
    return platform.events();
  }

  @Override
  public GameWorlds worlds() {
    return platform.worlds();
  }

  @Override
  public Players players() {
    return platform.players();
  }

  @Override
  public PlayerStateStore playerStateStore() {
    return platform.playerStates();
  }

  @Override
  public InventorySnapshots inventorySnapshots() {
    return platform.players().inventorySnapshots();
  }

  @Override
  public Inventories inventories() {
    return platform.players().inventories();
  }

  @Override
  public Entities entities() {
    return platform.entities();
  }

  @Override
  public Instances instances() {
    return platform.instances();
  }

  @Override
  public List<String> sidebarOf(Player player) {
    return new ClientScreenReader(client(player)).sidebar();
  }

  @Override
  public List<String> toastsOf(Player player) {
    return new ClientScreenReader(client(player)).toasts();
  }

  /** Fails the test if Minestom caught anything. */
  @Override
  public void close() {
    platform.close();
    assertThat(faults).isEmpty();
  }
}
