package dev.sojourn.paper.world;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.platform.guest.WorldChanged;
import dev.sojourn.paper.flavour.Flavour;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.bukkit.Keyed;
import org.bukkit.Registry;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.world.WorldLoadEvent;
import org.bukkit.event.world.WorldUnloadEvent;
import org.bukkit.plugin.Plugin;

/** The worlds that are loaded, under the names that Bukkit gives them. */
public final class BukkitWorlds implements Worlds, Listener, Handle {
  private final Plugin plugin;
  private final Flavour flavour;
  private final Scheduler scheduler;
  private final Events events;
  private final List<BukkitWorld> loaded = new CopyOnWriteArrayList<>();
  private final Handle borders;

  public BukkitWorlds(Plugin plugin, Flavour flavour, Scheduler scheduler, Events events) {
    this.plugin = plugin;
    this.flavour = flavour;
    this.scheduler = scheduler;
    this.events = events;
    plugin.getServer().getWorlds().forEach(this::add);
    borders = scheduler.every(1, () -> loaded.forEach(BukkitWorld::readBorder));
  }

  @Override
  public List<World> all() {
    return List.copyOf(loaded);
  }

  public Optional<BukkitWorld> named(String id) {
    return loaded.stream().filter(world -> world.id().equals(id)).findAny();
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onLoad(WorldLoadEvent event) {
    if (named(event.getWorld().getName()).isEmpty()) {
      announce(add(event.getWorld()));
    }
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void onUnload(WorldUnloadEvent event) {
    named(event.getWorld().getName())
        .ifPresent(world -> {
          loaded.remove(world);
          world.close();
          announce(world);
        });
  }

  @Override
  public Set<String> biomes() {
    // Biome is an enum in 1.21.0 and an interface from 1.21.3. A call through Keyed links to both.
    Registry<? extends Keyed> biomes = Registry.BIOME;
    return biomes.stream().map(biome -> biome.getKey().toString()).collect(Collectors.toSet());
  }

  /** Releases every ticket. */
  @Override
  public void close() {
    borders.close();
    loaded.forEach(world -> Guard.run("Releasing the tickets of " + world.id(), world::close));
  }

  private BukkitWorld add(org.bukkit.World world) {
    BukkitWorld added =
        new BukkitWorld(world, flavour, new PluginTickets(plugin, world, flavour), scheduler);
    loaded.add(added);
    return added;
  }

  private void announce(World world) {
    scheduler.global().execute(() -> events.publish(new WorldChanged(world.id())));
  }
}
