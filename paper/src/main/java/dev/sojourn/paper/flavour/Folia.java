package dev.sojourn.paper.flavour;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.guest.HostRegions;
import java.util.Optional;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Folia: Paper with no main thread. Regions tick on separate threads, so teleports are
 * asynchronous.
 */
final class Folia extends Paper {
  private static final Logger LOG = LoggerFactory.getLogger(Folia.class);

  Folia(Plugin plugin) {
    super(plugin);
  }

  @Override
  public String name() {
    return "Folia";
  }

  @Override
  public void eachTick(Runnable task) {
    plugin.getServer().getGlobalRegionScheduler().runAtFixedRate(plugin, tick -> task.run(), 1, 1);
  }

  @Override
  public Optional<HostRegions> regions(PlayerLookup players) {
    return Optional.of(new FoliaRegions(plugin, players));
  }

  @Override
  public void teleport(Player player, Location destination, Consumer<Boolean> then) {
    Futures.then(
        player.teleportAsync(destination),
        Runnable::run,
        then,
        fault -> {
          LOG.error("Folia could not move {}", player.getName(), fault);
          then.accept(false);
        });
  }
}
