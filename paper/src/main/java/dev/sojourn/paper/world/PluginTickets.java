package dev.sojourn.paper.world;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.World.Load;
import dev.sojourn.core.platform.guest.HostChunks;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.paper.flavour.Flavour;
import java.util.function.Consumer;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

/** Plugin chunk tickets. Unlike a forced chunk, one is never saved with the world. */
record PluginTickets(Plugin plugin, World world, Flavour flavour) implements HostChunks {
  @Override
  public boolean isLoaded(ChunkPos chunk) {
    return world.isChunkLoaded(chunk.x(), chunk.z());
  }

  @Override
  public Handle load(ChunkPos chunk, Consumer<Load> then) {
    return flavour.load(world, chunk, then);
  }

  @Override
  public void pin(ChunkPos chunk) {
    world.addPluginChunkTicket(chunk.x(), chunk.z(), plugin);
  }

  @Override
  public void unpin(ChunkPos chunk) {
    world.removePluginChunkTicket(chunk.x(), chunk.z(), plugin);
  }

  @Override
  public void unpinAll() {
    world.removePluginChunkTickets(plugin);
  }
}
