package dev.sojourn.paper.flavour;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.World.Load;
import dev.sojourn.core.platform.guest.HostRegions;
import dev.sojourn.core.platform.guest.PacedLoads;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.paper.text.Texts;
import java.util.Optional;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** Spigot: loading a chunk blocks the main thread, so loads are spread over ticks. */
final class Spigot implements Flavour {
  private final Plugin plugin;
  private final PacedLoads loads = new PacedLoads(System::nanoTime);

  Spigot(Plugin plugin) {
    this.plugin = plugin;
  }

  @Override
  public String name() {
    return "Spigot";
  }

  @Override
  public void eachTick(Runnable task) {
    Runnable tick =
        () -> {
          task.run();
          loads.pulse();
        };
    plugin.getServer().getScheduler().runTaskTimer(plugin, tick, 1, 1);
  }

  @Override
  public Optional<HostRegions> regions(PlayerLookup players) {
    return Optional.empty();
  }

  @Override
  public Handle load(World world, ChunkPos chunk, Consumer<Load> then) {
    return loads.submit(() -> then.accept(loadNow(world, chunk)));
  }

  @Override
  public void teleport(Player player, Location destination, Consumer<Boolean> then) {
    then.accept(player.teleport(destination));
  }

  @Override
  @SuppressWarnings("deprecation") // Deprecated on Paper only.
  public void showTitle(Player player, Component title, Component subtitle) {
    player.sendTitle(Texts.legacy(title), Texts.legacy(subtitle), FADE_IN, STAY, FADE_OUT);
  }

  /** Avoids {@code loadChunk}, whose own ticket would outlast ours. */
  private static Load loadNow(World world, ChunkPos chunk) {
    try {
      world.getChunkAt(chunk.x(), chunk.z());
      return world.isChunkLoaded(chunk.x(), chunk.z()) ? Load.LOADED : Load.ABSENT;
    } catch (RuntimeException fault) {
      return Failures.ofLoad(world, chunk, fault);
    }
  }
}
