package dev.sojourn.minestom.combat;

import io.github.togar2.pvp.feature.fall.VanillaFallFeature;
import java.util.Set;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.event.player.PlayerMoveEvent;
import net.minestom.server.instance.block.Block;

/** What ends a fall without harm. MinestomPvP knows of ladders and flight, and of none of these. */
final class Falls {
  private static final Set<Block> SOFT =
      Set.of(Block.WATER, Block.BUBBLE_COLUMN, Block.COBWEB, Block.POWDER_SNOW, Block.SLIME_BLOCK);

  /** In blocks: more than anyone falls in one tick. */
  private static final int LONGEST_MOVE = 8;

  private Falls() {}

  static void forget(Entity entity) {
    entity.setTag(VanillaFallFeature.FALL_DISTANCE, 0.0);
  }

  private static boolean isFalling(Entity entity) {
    Double distance = entity.getTag(VanillaFallFeature.FALL_DISTANCE);
    return distance != null && distance > 0;
  }

  /** Called before MinestomPvP adds this move to the fall, so it takes the move off too. */
  static void cushion(PlayerMoveEvent event) {
    Pos to = event.getNewPosition();
    double fallen = event.getPlayer().getPosition().y() - to.y();
    if (fallen < 0 || (fallen == 0 && !isFalling(event.getPlayer()))) {
      return;
    }
    Surroundings around = new Surroundings(event.getInstance());
    boolean soft = event.isOnGround() && around.at(to.sub(0, 0.2, 0)).compare(Block.SLIME_BLOCK);
    for (int above = 0; above <= Math.min(fallen, LONGEST_MOVE) && !soft; above++) {
      Block block = around.at(to.add(0, above, 0));
      soft = SOFT.contains(block.defaultState()) || Surroundings.isWet(block);
    }
    if (soft) {
      event.getPlayer().setTag(VanillaFallFeature.FALL_DISTANCE, -fallen);
    }
  }
}
