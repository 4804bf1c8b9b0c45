package dev.sojourn.minestom.combat;

import dev.sojourn.core.platform.Location;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.player.MinestomPlayer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.sound.SoundEvent;
import net.minestom.server.utils.Direction;

/** A short, random teleport to a place that the player could have walked to. */
final class Hop {
  /** In blocks, as for chorus fruit in the game. */
  private static final int RANGE = 8;

  private static final Sound SOUND =
      Sound.sound(SoundEvent.ITEM_CHORUS_FRUIT_TELEPORT, Sound.Source.PLAYER, 1, 1);

  private Hop() {}

  /** One who is in the air, or has nowhere to go, stays. */
  static void take(MinestomPlayer player, RandomGenerator random) {
    Location from = player.location();
    List<BlockVec> places = reachable(player.entity().getInstance(), Places.pos(from).asBlockVec());
    if (!places.isEmpty()) {
      BlockVec feet = places.get(random.nextInt(places.size()));
      Location to =
          Location.standingIn(
              from.world(), new BlockPos(feet.blockX(), feet.blockY(), feet.blockZ()));
      player.teleport(
          to.facing(from.yaw(), from.pitch()),
          move -> player.audience().playSound(SOUND, Sound.Emitter.self()));
    }
  }

  private static List<BlockVec> reachable(Instance instance, BlockVec start) {
    Set<BlockVec> found = new LinkedHashSet<>();
    Deque<BlockVec> open = new ArrayDeque<>();
    if (canStand(instance, start)) {
      open.add(start);
    }
    while (!open.isEmpty()) {
      steps(instance, open.remove())
          .filter(next -> !next.equals(start) && next.distance(start) <= RANGE && found.add(next))
          .forEach(open::add);
    }
    return List.copyOf(found);
  }

  /** A step up or down needs headroom over the lower of its two ends. */
  private static Stream<BlockVec> steps(Instance instance, BlockVec from) {
    return Stream.of(Direction.HORIZONTAL)
        .flatMap(way ->
            IntStream.rangeClosed(-1, 1)
                .mapToObj(rise -> from.add(way.normalX(), rise, way.normalZ())))
        .filter(to -> canStand(instance, to))
        .filter(to ->
            to.y() == from.y() || isClear(instance, (to.y() < from.y() ? to : from).add(0, 2, 0)));
  }

  private static boolean canStand(Instance instance, BlockVec feet) {
    return isClear(instance, feet)
        && isClear(instance, feet.add(0, 1, 0))
        && instance
            .getBlock(feet.add(0, -1, 0))
            .registry()
            .collisionShape()
            .isFaceFull(BlockFace.TOP);
  }

  private static boolean isClear(Instance instance, BlockVec cell) {
    if (!instance.isChunkLoaded(cell)) {
      return false;
    }
    Block block = instance.getBlock(cell);
    return !block.isSolid() && !block.isLiquid();
  }
}
