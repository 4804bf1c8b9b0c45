package dev.sojourn.embed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.player.GameProfile;
import net.minestom.testing.Env;
import net.minestom.testing.EnvTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test on a host's Minestom server, with flat land and wallets that start at 50. */
@EnvTest
abstract class EmbeddingTestBase {
  /** About a minute. */
  private static final int MAX_TICKS = 1400;

  static final Pos SPAWN = new Pos(0.5, 40, 0.5);

  /** Everyone has every other permission. */
  private static final List<String> FEE_BYPASS_NODES =
      List.of("sojourn.rtp.bypass.price", "sojourn.site.free");

  @TempDir Path folder;
  final List<Long> payments = new ArrayList<>();

  /** Whether the wallets refuse a withdrawal even though the balance covers it. */
  BooleanSupplier frozen = () -> false;

  Env env;
  Instance world;
  Sojourn sojourn;

  private final List<Throwable> faults = new CopyOnWriteArrayList<>();

  @BeforeEach
  final void open(Env env) {
    this.env = env;
    env.process().exception().setExceptionHandler(faults::add);
    world = flatWorld();
    env.process()
        .eventHandler()
        .addListener(
            AsyncPlayerConfigurationEvent.class,
            login -> {
              login.setSpawningInstance(world);
              login.getPlayer().setRespawnPoint(SPAWN);
            });
  }

  @AfterEach
  final void tearDown() {
    if (sojourn != null) {
      sojourn.close();
    }
    assertThat(faults).isEmpty();
  }

  final Instance flatWorld() {
    Instance flat = env.process().instance().createInstanceContainer();
    flat.setGenerator(unit -> unit.modifier().fillHeight(38, 40, Block.STONE));
    flat.viewDistance(1);
    return flat;
  }

  final Sojourn.Builder builder() {
    return Sojourn.builder(folder, world, SPAWN)
        .permissions((_, node, _) -> !FEE_BYPASS_NODES.contains(node))
        .wallets(fakeWallets());
  }

  final Wallets fakeWallets() {
    return new Wallets() {
      @Override
      public long balance(Player player) {
        return 50 + payments.stream().mapToLong(Long::longValue).sum();
      }

      @Override
      public boolean withdraw(Player player, long amount) {
        return !frozen.getAsBoolean() && payments.add(-amount);
      }

      @Override
      public void deposit(Player player, long amount) {
        payments.add(amount);
      }
    };
  }

  final void start(Sojourn.Builder builder) {
    sojourn = builder.start();
    CompletableFuture<Void> ready = sojourn.ready().toCompletableFuture();
    until("Sojourn is ready", ready::isDone);
    ready.join();
  }

  final void configure(String yaml) throws IOException {
    Files.writeString(folder.resolve("sojourn.yml"), yaml);
  }

  final void installPack() throws IOException {
    Path pack = Path.of(System.getProperty("sojourn.root"), "runtime/src/test/resources/pack");
    Path copy = Files.createDirectories(folder.resolve("datapacks")).resolve("test");
    try (Stream<Path> files = Files.walk(pack)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(pack.relativize(file)));
      }
    }
  }

  final EmbeddedTestClient connect(String name) {
    EmbeddedTestClient client = new EmbeddedTestClient();
    var connections = env.process().connection();
    Player player =
        connections.createPlayer(
            client, new GameProfile(UUID.nameUUIDFromBytes(name.getBytes(UTF_8)), name));
    CompletableFuture.runAsync(
            () -> {
              connections.doConfiguration(player, false);
              connections.transitionConfigToPlay(player);
            },
            Thread::startVirtualThread)
        .join();
    client.setClientState(ConnectionState.PLAY);
    client.setServerState(ConnectionState.PLAY);
    until(name + " has spawned", () -> player.getInstance() != null);
    return client;
  }

  /** Waits until Sojourn has joined the player, and so offers them its commands. */
  final EmbeddedTestClient awaitJoined(EmbeddedTestClient client) {
    until(
        "the commands are offered",
        () -> {
          var command = env.process().command().getCommand("sojourn");
          return command != null && command.getCondition().canUse(client.player(), null);
        });
    return client;
  }

  final void runCommand(EmbeddedTestClient client, String line, String answer) {
    client.chat.clear();
    env.process().command().execute(client.player(), line);
    awaitChat(client, answer);
  }

  final void awaitChat(EmbeddedTestClient client, String words) {
    tickUntil(() -> client.receivedChat(words));
    assertThat(client.chat).anyMatch(line -> line.contains(words), words);
  }

  final void until(String what, BooleanSupplier condition) {
    assertThat(tickUntil(condition)).as(what).isTrue();
  }

  /**
   * Slows down to the game's pace as it waits. Deadlines count ticks, and at full speed they would
   * pass before other threads had done their work.
   */
  private boolean tickUntil(BooleanSupplier condition) {
    for (int tick = 0; tick < MAX_TICKS && !condition.getAsBoolean(); tick++) {
      LockSupport.parkNanos(Duration.ofMillis(Math.min(tick / 8, 50)).toNanos());
      env.tick();
    }
    return condition.getAsBoolean();
  }
}
