package dev.sojourn.paper;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.platform.guest.GuestScheduler;
import dev.sojourn.core.rtp.RandomTeleport;
import dev.sojourn.core.text.Messages;
import dev.sojourn.paper.flavour.Flavour;
import dev.sojourn.paper.player.BukkitMenus;
import dev.sojourn.paper.player.BukkitPlayer;
import dev.sojourn.paper.player.BukkitPlayers;
import dev.sojourn.paper.world.BukkitWorlds;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.bukkit.Server;
import org.bukkit.command.CommandSender;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The platform ports on Bukkit. It lives from when the plugin is enabled until it is disabled. */
final class BukkitPlatform {
  private static final Logger LOG = LoggerFactory.getLogger(BukkitPlatform.class);
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final Events events = new Events();
  private final GuestScheduler scheduler;
  private final BukkitWorlds worlds;
  private final BukkitPlayers players;
  private final BukkitMenus menus;

  BukkitPlatform(Plugin plugin, Flavour flavour, Messages messages) {
    Server server = plugin.getServer();
    scheduler =
        new GuestScheduler(
            server::isPrimaryThread, flavour.regions(BukkitPlayer::bukkit), System::nanoTime);
    worlds = new BukkitWorlds(plugin, flavour, scheduler, events);
    players = new BukkitPlayers(server, flavour, scheduler, events, messages, worlds);
    menus = new BukkitMenus(scheduler, messages);
    for (Listener listener : List.of(worlds, players, menus)) {
      server.getPluginManager().registerEvents(listener, plugin);
    }
    flavour.eachTick(scheduler::pulse);
  }

  RandomTeleport.Ports ports() {
    return new RandomTeleport.Ports(worlds, players, scheduler, events, menus, System::nanoTime);
  }

  Sender sender(CommandSender sender) {
    return players.sender(sender);
  }

  /**
   * Runs {@code stop}, releases our menus, bars and tickets, and waits for the work that is under
   * way. By now Bukkit accepts no more tasks, and it closes the jar as soon as this returns.
   */
  void close(Runnable stop) {
    scheduler.dismiss();
    stop.run();
    menus.close();
    players.close();
    worlds.close();
    finishWork();
  }

  void finishWork() {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!scheduler.finish()) {
      if (System.nanoTime() - deadline > 0) {
        LOG.warn("Background work was still running after {} s.", PATIENCE.toSeconds());
        return;
      }
      LockSupport.parkNanos(Duration.ofMillis(1).toNanos());
    }
  }
}
