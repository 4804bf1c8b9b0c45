package dev.sojourn.bench.rtp;

import dev.sojourn.bench.scan.HalfWaterWorld;
import dev.sojourn.core.command.Commands;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Autosave;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Cooldowns;
import dev.sojourn.core.player.WayBack;
import dev.sojourn.core.rtp.RandomTeleport;
import dev.sojourn.core.rtp.config.Extensions;
import dev.sojourn.core.rtp.config.RtpConfigReader;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Messages;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.document.Document;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.world.MinestomWorld;
import dev.sojourn.server.login.Logins;
import dev.sojourn.server.world.SavedPlaces;
import dev.sojourn.store.SqlStore;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import net.minestom.server.Auth;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.entity.EntityTeleportEvent;
import net.minestom.server.event.player.PlayerCommandEvent;
import net.minestom.server.event.server.ServerTickMonitorEvent;

/** A loopback server with the real platform, store and {@code /rtp}, plus the baseline command. */
final class Arena implements Handle {
  private static final int VIEW_DISTANCE = 4;

  /** Keeps every view inside the world. */
  private static final int RADIUS = HalfWaterWorld.REACH - 128;

  private static final String WORLD = Environment.OVERWORLD.id();
  private static final Location SPAWN = new Location(WORLD, 64.5, 200, 64.5, 0, 0);

  /** The default queues. No biome is denied: the baseline denies none. */
  private static final String CONFIG =
      """
      cooldown: 0s
      regions:
        wild:
          shape: {type: square, radius: %d, min-radius: 0}
          biomes: {deny: []}
      """
          .formatted(RADIUS);

  private final Handles parts = new Handles();

  Arena(RegionFolder land, Path database, Meter meter) {
    MinecraftServer server = MinecraftServer.init(new Auth.Offline());
    ServerProcess process = MinecraftServer.process();
    Messages messages = Messages.bundled();
    MinestomPlatform platform =
        new MinestomPlatform(process, messages, (_, needed) -> needed.everyone(), () -> SPAWN);
    MinestomWorld world =
        platform.worlds().open(WORLD, Environment.OVERWORLD, land, Optional.of(land.path()), false);
    world.instance().viewDistance(VIEW_DISTANCE);

    SqlStore store = SqlStore.sqlite(database, "bench");
    parts.add(store::close);
    Journal journal = new Journal(store, platform.scheduler());
    Accounts accounts = new Accounts(journal, platform.bodies());
    parts.add(
        new Autosave(accounts, journal, platform.players(), platform.scheduler())
            .start(platform.events()));
    SavedPlaces places = parts.add(new SavedPlaces(platform, accounts, journal, SPAWN, ""));
    parts.add(new Logins(process, accounts, platform, messages, SPAWN, places));

    World metered = new MeteredWorld(world, meter);
    Commands commands = new Commands(InstantSource.system());
    commands.register(teleport(platform, metered, journal, accounts, meter).command());
    commands.register(new Reroll(metered, RADIUS).command());
    platform.addCommands(commands);
    parts.add(
        Listeners.early(process, "meter")
            .on(PlayerCommandEvent.class, event -> meter.asked(event.getPlayer().getUuid()))
            .on(EntityTeleportEvent.class, event -> meter.moved(event.getEntity().getUuid()))
            .on(
                ServerTickMonitorEvent.class,
                event -> meter.tickEnded(event.getTickMonitor().getTickTime())));
    server.start("127.0.0.1", 0);
    parts.add(MinecraftServer::stopCleanly);
  }

  int port() {
    return MinecraftServer.getServer().getPort();
  }

  @Override
  public void close() {
    parts.close();
  }

  private static RandomTeleport teleport(
      MinestomPlatform platform, World world, Journal journal, Accounts accounts, Meter meter) {
    Extensions extensions = new Extensions();
    RtpConfigReader reader = new RtpConfigReader(List.of(WORLD), _ -> Optional.empty(), extensions);
    return new RandomTeleport(
        Document.of("rtp.yml", CONFIG).read(reader::read).value(),
        extensions,
        new RandomTeleport.Ports(
            () -> List.of(world),
            platform.players(),
            new MeteredScheduler(platform.scheduler(), meter),
            platform.events(),
            platform.menus(),
            System::nanoTime),
        new RandomTeleport.Shared(
            journal,
            accounts,
            new Activities(),
            new Coins(accounts),
            new Cooldowns(accounts, InstantSource.system()),
            new WayBack(accounts)),
        new SplittableRandom(1));
  }
}
