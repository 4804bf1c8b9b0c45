package dev.sojourn.paper.world;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.paper.compat.ServerAdapter;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World.LoadResult;
import dev.sojourn.platform.plugin.HostChunks;
import java.util.function.Consumer;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

/** Plugin chunk tickets. Unlike a forced chunk, one is never saved with the world. */
record PluginChunkTickets(Plugin plugin, World world, ServerAdapter adapter) implements HostChunks {
  @Override
  public boolean isLoaded(ChunkPos chunk) {
    return world.isChunkLoaded(chunk.x(), chunk.z());
  }

  @Override
  public ResourceHandle load(ChunkPos chunk, Consumer<LoadResult> then) {
    return adapter.load(world, chunk, then);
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
