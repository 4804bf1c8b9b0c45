package dev.sojourn.core.rtp.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.rtp.RandomTeleport;
import dev.sojourn.core.rtp.trip.BorrowedEconomy;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.storage.Write;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.Messages;
import dev.sojourn.formats.document.Node;
import dev.sojourn.testkit.sim.SimClock;
import dev.sojourn.testkit.sim.SimDatabase;
import dev.sojourn.testkit.sim.SimHost;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.WorldSpec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** The plugin on a simulated host, from the text of its config. */
final class Hosted {
  final SimHost host;
  final SimPlatform platform;
  final SimDatabase database = new SimDatabase();
  final Purse purse = new Purse();
  int connections;

  /** While set, the reads of the server's records are answered only as the database is closed. */
  boolean readsLag;

  int callsAfterClosing;
  private final Path folder;

  /** Null until {@link #enable}. */
  TeleportPlugin plugin;

  Hosted(SimHost.Kind kind, Path folder, WorldSpec... worlds) {
    this.host = new SimHost(kind, List.of(worlds), new SimClock());
    this.platform = host.platform();
    this.folder = folder;
  }

  /** No cooldown, and one region named {@code wild} with small queues. */
  static String wild(String keys) {
    return "rtp: {cooldown: 0s, regions: {wild: {cache: {hot: 2, cold: 3, backlog: 20}, %s}}}"
        .formatted(keys);
  }

  void write(String config) {
    try {
      Files.writeString(folder.resolve("config.yml"), config);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Enables the plugin, and does not wait for it to start. */
  Hosted enable(String config) {
    write(config);
    var ports =
        new RandomTeleport.Ports(
            host,
            platform.players(),
            platform.scheduler(),
            platform.events(),
            platform.menus(),
            host::nanoTime);
    plugin =
        new TeleportPlugin(
            new Host(ports, Messages.bundled(), tag -> Optional.empty(), purse, platform.clock()),
            folder,
            this::databaseIn);
    return this;
  }

  Hosted start(String config) {
    enable(config).platform.tick(10);
    return this;
  }

  void disable() {
    platform.scheduler().global().execute(plugin::stop);
    platform.tick(10);
    plugin.disconnect();
  }

  SimPlayer join(String name) {
    SimPlayer player = platform.connect(name, Optional.empty());
    platform.tick(3);
    return player;
  }

  /** Types a command, and returns the key of the one message that ends it. */
  String ask(SimPlayer player, String line) {
    List<Message> answers = answers(player, line);
    assertThat(answers).hasSize(1);
    return answers.getFirst().key();
  }

  List<Message> answers(SimPlayer player, String line) {
    player.audience().clear();
    player.act(() -> plugin.execute(player, line));
    platform.tickUntil(() -> !endings(player).isEmpty());
    platform.tick(5);
    return endings(player);
  }

  private static List<Message> endings(SimPlayer player) {
    return player.audience().chat().stream()
        .filter(message -> !message.key().equals("rtp.searching"))
        .toList();
  }

  private Database databaseIn(Node root) {
    return new Named(this, root.get("database").string().or("usual"));
  }

  private record Named(Hosted hosted, String name) implements Database {
    @Override
    public Open open() {
      hosted.connections++;
      Connection connection = hosted.new Connection();
      return new Open(connection, connection);
    }
  }

  private final class Connection implements Store, Handle {
    private final Store store = host.connect(database);
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    @Override
    public CompletableFuture<Void> commit(List<Write> writes) {
      return use().commit(writes);
    }

    @Override
    public CompletableFuture<Map<Key, Blob>> readServer(String kind) {
      var records = use().readServer(kind);
      return readsLag ? closed.thenCompose(unused -> records) : records;
    }

    @Override
    public CompletableFuture<Map<Key, Blob>> readPlayer(UUID player) {
      return use().readPlayer(player);
    }

    @Override
    public boolean isAccepting() {
      return store.isAccepting();
    }

    @Override
    public void close() {
      connections--;
      closed.complete(null);
    }

    private Store use() {
      callsAfterClosing += closed.isDone() ? 1 : 0;
      return store;
    }
  }

  /** Another plugin's money, which must never be called on a tick. */
  final class Purse implements BorrowedEconomy {
    boolean installed;
    long balance = 100;

    @Override
    public boolean isPresent() {
      return installed;
    }

    @Override
    public boolean withdraw(UUID player, long amount) {
      requireOffTick(player);
      boolean enough = balance >= amount;
      balance -= enough ? amount : 0;
      return enough;
    }

    @Override
    public void refund(UUID player, long amount) {
      requireOffTick(player);
      balance += amount;
    }

    private void requireOffTick(UUID player) {
      var spawn = platform.spawn();
      assertThat(platform.scheduler().owns(spawn.world(), spawn.chunk()))
          .as("%s", player)
          .isFalse();
    }
  }
}
