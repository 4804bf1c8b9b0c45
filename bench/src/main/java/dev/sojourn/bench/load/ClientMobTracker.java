package dev.sojourn.bench.load;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Optional;
import java.util.Set;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.EntityType;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.DestroyEntitiesPacket;
import net.minestom.server.network.packet.server.play.EntityPositionAndRotationPacket;
import net.minestom.server.network.packet.server.play.EntityPositionPacket;
import net.minestom.server.network.packet.server.play.EntityPositionSyncPacket;
import net.minestom.server.network.packet.server.play.EntityStatusPacket;
import net.minestom.server.network.packet.server.play.SpawnEntityPacket;

/** The living enemies that a client has been shown, and where they are. */
final class ClientMobTracker {
  static final Set<Class<?>> PACKETS =
      Set.of(
          SpawnEntityPacket.class,
          DestroyEntitiesPacket.class,
          EntityStatusPacket.class,
          EntityPositionPacket.class,
          EntityPositionAndRotationPacket.class,
          EntityPositionSyncPacket.class);

  private static final Set<EntityType> ENEMIES =
      Set.of(EntityType.ZOMBIE, EntityType.HUSK, EntityType.SKELETON, EntityType.STRAY);
  private static final byte DIED = 3;
  private static final double STEPS_IN_A_BLOCK = 4096;

  private final Int2ObjectMap<Point> places = new Int2ObjectOpenHashMap<>();

  record TrackedMob(int id, Point at) {}

  void follow(ServerPacket packet) {
    switch (packet) {
      case SpawnEntityPacket spawn when ENEMIES.contains(spawn.type()) ->
          places.put(spawn.entityId(), spawn.position());
      case DestroyEntitiesPacket gone -> gone.entityIds().forEach(id -> places.remove((int) id));
      case EntityStatusPacket(int id, byte status) when status == DIED -> places.remove(id);
      case EntityPositionSyncPacket sync -> places.replace(sync.entityId(), sync.position());
      case EntityPositionPacket move ->
          shift(move.entityId(), move.deltaX(), move.deltaY(), move.deltaZ());
      case EntityPositionAndRotationPacket move ->
          shift(move.entityId(), move.deltaX(), move.deltaY(), move.deltaZ());
      default -> {}
    }
  }

  void clear() {
    places.clear();
  }

  /** The mob nearest to {@code from}, of those within {@code radius} of {@code home}. */
  Optional<TrackedMob> nearest(Point from, Point home, double radius) {
    TrackedMob nearest = null;
    for (var mob : places.int2ObjectEntrySet()) {
      Point at = mob.getValue();
      if (at.distance(home) <= radius
          && (nearest == null || at.distanceSquared(from) < nearest.at().distanceSquared(from))) {
        nearest = new TrackedMob(mob.getIntKey(), at);
      }
    }
    return Optional.ofNullable(nearest);
  }

  private void shift(int id, int x, int y, int z) {
    places.computeIfPresent(
        id, (_, at) -> at.add(x / STEPS_IN_A_BLOCK, y / STEPS_IN_A_BLOCK, z / STEPS_IN_A_BLOCK));
  }
}
