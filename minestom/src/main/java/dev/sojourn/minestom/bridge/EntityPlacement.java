package dev.sojourn.minestom.bridge;

import dev.sojourn.platform.FutureCallbacks;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.instance.Instance;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Places and removes entities. Minestom's moves return a future, which for a loaded chunk is
 * already complete.
 */
public final class EntityPlacement {
  private static final Logger LOG = LoggerFactory.getLogger(EntityPlacement.class);

  private EntityPlacement() {}

  /**
   * Whether a move there completes within its call. It does not while the chunk is being reloaded
   * in place.
   */
  public static boolean isReady(Instance instance, Point at) {
    return instance.isChunkLoaded(at) && instance.loadOptionalChunk(at).isDone();
  }

  /** Puts an entity that is no player in a chunk that is ready. */
  public static void place(Entity entity, Instance instance, Pos at) {
    FutureCallbacks.then(
        entity.setInstance(instance, at),
        Runnable::run,
        placed -> {},
        failure -> LOG.error("A {} could not be placed", entity.getEntityType(), failure));
  }

  /**
   * Takes an entity out of sight now, and out of its world at its next tick. Minestom and combat
   * code go on using an entity after the events that they raise, and a listener may remove it
   * during one.
   */
  public static void removeSoon(Entity entity) {
    entity.setAutoViewable(false);
    entity.scheduler().scheduleNextProcess(entity::remove);
  }
}
