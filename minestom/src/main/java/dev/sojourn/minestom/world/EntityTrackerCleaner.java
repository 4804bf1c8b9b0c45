package dev.sojourn.minestom.world;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.EntityTracker;
import org.slf4j.LoggerFactory;

/**
 * Clears what Minestom's entity tracker would keep for ever: a view of each chunk that was ever
 * made, and a list for each place that was ever unloaded. At five teleports a second that is a
 * gigabyte in a few hours. The tracker is sealed, so this reaches into its fields. On the tick.
 */
final class EntityTrackerCleaner {
  private final List<Map<?, ?>> views = new ArrayList<>();
  private final List<Map<?, ?>> entitiesByChunk = new ArrayList<>();

  EntityTrackerCleaner(EntityTracker tracker) {
    try {
      for (Object entry : (Object[]) read(tracker, "targetEntries")) {
        views.add((Map<?, ?>) read(entry, "viewers"));
        entitiesByChunk.add((Map<?, ?>) read(entry, "chunkEntities"));
      }
    } catch (ReflectiveOperationException | RuntimeException closed) {
      LoggerFactory.getLogger(EntityTrackerCleaner.class)
          .warn(
              "This Minestom may keep some memory for each chunk that unloads: {}",
              closed.toString());
    }
  }

  void sweepAfter(Chunk unloaded) {
    // Only a cache: each chunk has its view in a field too.
    for (Map<?, ?> cached : views) {
      if (!cached.isEmpty()) { // To clear even an empty one walks its whole table.
        cached.clear();
      }
    }
    Long place = CoordConversion.chunkIndex(unloaded.getChunkX(), unloaded.getChunkZ());
    for (Map<?, ?> lists : entitiesByChunk) {
      if (lists.get(place) instanceof Collection<?> entities && entities.isEmpty()) {
        lists.remove(place);
      }
    }
  }

  private static Object read(Object target, String name) throws ReflectiveOperationException {
    Field field = target.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field.get(target);
  }
}
