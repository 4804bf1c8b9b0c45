package dev.sojourn.minestom.light;

import dev.sojourn.formats.block.ChunkPos;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import net.minestom.server.ServerFlag;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.PlayerChunkLoadEvent;
import net.minestom.server.event.player.PlayerChunkUnloadEvent;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;

/**
 * Tracks the players who must be sent changes to a chunk. Minestom's own answer stops one ring
 * short of what it sends to clients, and counts those whose copy is still on its way. Any thread.
 */
final class ChunkViewerTracker {
  /** In chunks. Minestom leaves a client's view where it is while they retrace their last steps. */
  private static final int LAG = ServerFlag.PLAYER_CHUNK_UPDATE_LIMITER_HISTORY_SIZE;

  private final Instance instance;
  private final ChunkPos pos;

  /**
   * Weak, because neither a respawn nor a change of world reports the chunks that were left behind.
   */
  private final Set<Player> sent =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>(0)));

  ChunkViewerTracker(Instance instance, ChunkPos pos) {
    this.instance = instance;
    this.pos = pos;
  }

  static void track(Instance instance, Function<Chunk, ChunkViewerTracker> trackerOf) {
    instance
        .eventNode()
        .addListener(
            PlayerChunkLoadEvent.class,
            event ->
                Optional.ofNullable(instance.getChunk(event.getChunkX(), event.getChunkZ()))
                    .ifPresent(chunk -> trackerOf.apply(chunk).sent.add(event.getPlayer())))
        .addListener(
            PlayerChunkUnloadEvent.class,
            event ->
                Optional.ofNullable(instance.getChunk(event.getChunkX(), event.getChunkZ()))
                    .ifPresent(chunk -> trackerOf.apply(chunk).sent.remove(event.getPlayer())));
  }

  /** Asked for on each tick, of each chunk in which something moved. */
  Set<Player> inRange() {
    Set<Player> near = new HashSet<>();
    int furthest = instance.viewDistance() + 1 + LAG;
    for (Player player : instance.getPlayers()) {
      if (distance(player) <= furthest && sees(player)) {
        near.add(player);
      }
    }
    return near;
  }

  boolean isAnyoneSent() {
    return !sent.isEmpty();
  }

  /** Those who have the chunk now. Some clients take light for any other as a chunk of air. */
  List<Player> playersWithChunk() {
    return List.copyOf(sent).stream()
        .filter(player -> instance.equals(player.getInstance()) && sees(player))
        .toList();
  }

  private boolean sees(Player player) {
    int beyond = distance(player) - player.effectiveViewDistance();
    return beyond <= 0 || (beyond <= LAG && sent.contains(player));
  }

  private int distance(Player player) {
    Pos at = player.getPosition();
    return Math.max(Math.abs(at.chunkX() - pos.x()), Math.abs(at.chunkZ() - pos.z()));
  }
}
