package dev.sojourn.core.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.api.teleport.TeleportExtensions;
import dev.sojourn.core.command.Commands;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.rtp.config.Extensions;
import dev.sojourn.core.rtp.config.RtpConfig;
import dev.sojourn.core.rtp.config.RtpConfigReader;
import dev.sojourn.core.rtp.queue.Stock;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.document.Document;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.SimWorld;
import dev.sojourn.testkit.sim.Threading;
import dev.sojourn.testkit.sim.WorldSpec;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Random teleport on a simulated server, from the text of its config section. */
final class Teleports {
  final SimServer server;
  final SimPlatform platform;
  final SimWorld world;
  final Extensions extensions = new Extensions();
  final RandomTeleport rtp;
  final Commands commands;

  Teleports(SimServer server, String yaml, Consumer<TeleportExtensions> addOn) {
    this(server, yaml, addOn, server.coins);
  }

  Teleports(SimServer server, String yaml, Consumer<TeleportExtensions> addOn, Coins coins) {
    this.server = server;
    this.platform = server.platform;
    this.world = platform.worlds().main();
    addOn.accept(extensions);
    rtp =
        server.run(
            new RandomTeleport(
                read(yaml),
                extensions,
                new RandomTeleport.Ports(
                    platform.worlds(),
                    platform.players(),
                    platform.scheduler(),
                    platform.events(),
                    platform.menus(),
                    () -> platform.scheduler().now() * 50_000_000),
                new RandomTeleport.Shared(
                    server.journal,
                    server.accounts,
                    server.activities,
                    coins,
                    server.cooldowns,
                    server.wayBack),
                new SplittableRandom(platform.clock().instant().toEpochMilli())));
    commands = new Commands(platform.clock());
    commands.register(rtp.command());
  }

  Teleports(SimServer server, String yaml) {
    this(server, yaml, api -> {});
  }

  static SimServer serverOn(Threading threading, ChunkSource land) {
    return new SimServer(threading, List.of(WorldSpec.generated(Environment.OVERWORLD, land)));
  }

  /** A config with no cooldown, and one region named {@code wild} with small queues. */
  static String wild(String keys) {
    return "{cooldown: 0s, regions: {wild: {cache: {hot: 2, cold: 3, backlog: 20}, %s}}}"
        .formatted(keys);
  }

  RtpConfig read(String yaml) {
    List<String> worlds = platform.worlds().all().stream().map(World::id).toList();
    RtpConfigReader reader = new RtpConfigReader(worlds, tag -> Optional.empty(), extensions);
    return Document.of("sojourn.yml", yaml).read(reader::read).value();
  }

  /** Ticks until the queues are at rest. */
  Teleports fill() {
    platform.tickUntil(() -> rtp.regions().stream().allMatch(r -> r.supply().stock().settled()));
    return this;
  }

  Stock stock() {
    return rtp.regions().getFirst().supply().stock();
  }

  /** Types a command, without its slash, and does not wait. */
  void type(SimPlayer player, String line) {
    player.act(() -> commands.execute(player, line));
  }

  /** Types a command, and returns the key of the one message that ends it. */
  String ask(SimPlayer player, String line) {
    player.audience().clear();
    type(player, line);
    return outcome(player);
  }

  String outcome(SimPlayer player) {
    platform.tickUntil(() -> !endings(player).isEmpty());
    server.settle();
    assertThat(endings(player)).hasSize(1);
    return endings(player).getFirst();
  }

  /** Teleports the player, and returns where their feet are. */
  BlockPos land(SimPlayer player) {
    assertThat(ask(player, "rtp")).isEqualTo("rtp.landed");
    return player.location().block();
  }

  List<BlockPos> landings(int count) {
    SimPlayer player = server.join("wanderer");
    List<BlockPos> landings = Stream.generate(() -> land(player)).limit(count).toList();
    player.quit();
    return landings;
  }

  SimPlayer joinWith(long coins) {
    SimPlayer player = server.join("ada");
    Commit commit = server.journal.begin();
    server.coins.credit(commit, player, coins);
    commit.submit();
    return player;
  }

  static List<String> endings(SimPlayer player) {
    return player.audience().keys().stream()
        .filter(key -> !key.equals("rtp.searching") && !key.equals("rtp.warmup.begun"))
        .toList();
  }
}
