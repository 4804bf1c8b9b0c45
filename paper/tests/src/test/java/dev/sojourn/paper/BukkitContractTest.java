package dev.sojourn.paper;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.rtp.RandomTeleport;
import dev.sojourn.core.text.Messages;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.paper.flavour.Flavour;
import dev.sojourn.paper.log.PluginLog;
import dev.sojourn.paper.player.BukkitPlayer;
import dev.sojourn.testkit.contract.PlatformContract;
import dev.sojourn.testkit.contract.Rig;
import dev.sojourn.testkit.fixture.RegionWriter;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import org.bukkit.World;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.mockbukkit.mockbukkit.MockBukkit;

/** The contract of every platform, on the shaded jar's ports. */
@ParameterizedClass
@EnumSource(Kind.class)
class BukkitContractTest extends PlatformContract implements Rig {
  @Parameter Kind kind;
  private TestServer server;
  private BukkitPlatform platform;
  private RandomTeleport.Ports ports;

  @BeforeEach
  void start(@TempDir Path folder) {
    ChunkSource terrain = terrain();
    RegionWriter files = new RegionWriter(folder.resolve("world/region"));
    terrain
        .structuresNear(new ChunkPos(0, 0), 100)
        .forEach(start -> files.put(terrain.read(start.chunk()).orElseThrow(), start));
    server = TestServer.start(kind, folder);
    server.load("world", World.Environment.NORMAL, terrain);
    Plugin plugin = MockBukkit.createMockPlugin();
    plugin
        .getLogger()
        .setFilter(line -> {
          server.require(!line.getLevel().equals(Level.SEVERE), line.getThrown() + " was logged");
          return true;
        });
    PluginLog.sendTo(plugin.getLogger());
    Flavour flavour = Flavour.of(plugin, new ServerClasses(kind));
    platform = new BukkitPlatform(plugin, flavour, Messages.bundled());
    ports = platform.ports();
  }

  @AfterEach
  void stop() {
    try (TestServer stopping = server) {
      platform.close(() -> {});
    }
  }

  @Override
  protected Rig rig() {
    return this;
  }

  @Override
  public Scheduler scheduler() {
    return ports.scheduler();
  }

  @Override
  public Events events() {
    return ports.events();
  }

  @Override
  public Worlds worlds() {
    return ports.worlds();
  }

  @Override
  public Players players() {
    return ports.players();
  }

  @Override
  public Menus menus() {
    return ports.menus();
  }

  @Override
  public Player join(String name) {
    return players().find(server.join(name).getUniqueId()).orElseThrow();
  }

  @Override
  public void quit(Player player) {
    client(player).act(client(player)::disconnect);
  }

  @Override
  public void click(Player player, int slot) {
    if (client(player).getOpenInventory().getType() == InventoryType.CHEST) {
      client(player).click(slot);
    }
  }

  @Override
  public void dismiss(Player player) {
    client(player).act(client(player)::closeInventory);
  }

  @Override
  public void tick() {
    server.tick();
  }

  @Override
  public void tickUntil(BooleanSupplier condition) {
    server.tickUntil(condition);
  }

  private static TestPlayer client(Player player) {
    return (TestPlayer) BukkitPlayer.bukkit(player);
  }
}
