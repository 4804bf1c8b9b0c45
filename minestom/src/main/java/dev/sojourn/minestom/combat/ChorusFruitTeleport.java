package dev.sojourn.minestom.combat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.reach.WalkableAreaSearch;
import dev.sojourn.platform.Location;
import java.util.List;
import java.util.random.RandomGenerator;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.sound.SoundEvent;

/** A short, random teleport to a place that the player could have walked to. */
final class ChorusFruitTeleport {
  /** In blocks, as for chorus fruit in the game. */
  private static final int RANGE = 8;

  private static final Sound SOUND =
      Sound.sound(SoundEvent.ITEM_CHORUS_FRUIT_TELEPORT, Sound.Source.PLAYER, 1, 1);

  private ChorusFruitTeleport() {}

  /** A player who is in the air, or has nowhere to go, is not moved. */
  static void teleport(MinestomPlayer player, RandomGenerator random) {
    Location from = player.location();
    List<BlockVec> places =
        WalkableAreaSearch.around(
            player.entity().getInstance(), LocationConverter.pos(from), RANGE);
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
}
