package dev.sojourn.paper.compat;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.paper.text.BukkitTextConverter;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World.LoadResult;
import dev.sojourn.platform.plugin.ChunkLoadThrottle;
import dev.sojourn.platform.plugin.HostRegionScheduler;
import java.util.Optional;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** Spigot: loading a chunk blocks the main thread, so loads are spread over ticks. */
final class SpigotAdapter implements ServerAdapter {
  private final Plugin plugin;
  private final ChunkLoadThrottle loads = new ChunkLoadThrottle(System::nanoTime);

  SpigotAdapter(Plugin plugin) {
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
          loads.tick();
        };
    plugin.getServer().getScheduler().runTaskTimer(plugin, tick, 1, 1);
  }

  @Override
  public Optional<HostRegionScheduler> regions(PlayerLookup players) {
    return Optional.empty();
  }

  @Override
  public ResourceHandle load(World world, ChunkPos chunk, Consumer<LoadResult> then) {
    return loads.submit(() -> then.accept(loadNow(world, chunk)));
  }

  @Override
  public void teleport(Player player, Location destination, Consumer<Boolean> then) {
    then.accept(player.teleport(destination));
  }

  @Override
  @SuppressWarnings("deprecation") // Deprecated on Paper only.
  public void showTitle(Player player, Component title, Component subtitle) {
    player.sendTitle(
        BukkitTextConverter.legacy(title),
        BukkitTextConverter.legacy(subtitle),
        FADE_IN,
        STAY,
        FADE_OUT);
  }

  /** Avoids {@code loadChunk}, whose own ticket would outlast ours. */
  private static LoadResult loadNow(World world, ChunkPos chunk) {
    try {
      world.getChunkAt(chunk.x(), chunk.z());
      return world.isChunkLoaded(chunk.x(), chunk.z()) ? LoadResult.LOADED : LoadResult.ABSENT;
    } catch (RuntimeException fault) {
      return ChunkLoadFailures.ofLoad(world, chunk, fault);
    }
  }
}
