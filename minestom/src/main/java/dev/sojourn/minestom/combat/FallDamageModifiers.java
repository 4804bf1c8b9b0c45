package dev.sojourn.minestom.combat;

import dev.sojourn.minestom.projectile.WindChargeProjectile;
import dev.sojourn.platform.Scheduler;
import io.github.togar2.pvp.feature.fall.VanillaFallFeature;
import java.util.Objects;
import java.util.Set;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.event.player.PlayerMoveEvent;
import net.minestom.server.instance.block.Block;

/** What makes a fall hurt less or more. MinestomPvP itself handles only ladders and flight. */
final class FallDamageModifiers {
  private static final Set<Block> SOFT =
      Set.of(Block.WATER, Block.BUBBLE_COLUMN, Block.COBWEB, Block.POWDER_SNOW, Block.SLIME_BLOCK);

  /** In blocks: more than anyone falls in one tick. */
  private static final int LONGEST_MOVE = 8;

  /** A lagging client may say for this long after a wind burst that it is still on the ground. */
  private static final int LAUNCH_TICKS = Scheduler.TICKS_PER_SECOND;

  private FallDamageModifiers() {}

  static void resetDistance(Entity entity) {
    entity.setTag(VanillaFallFeature.FALL_DISTANCE, 0.0);
  }

  private static double distance(Entity entity) {
    return Objects.requireNonNullElse(entity.getTag(VanillaFallFeature.FALL_DISTANCE), 0.0);
  }

  /** Called before MinestomPvP adds this move to the fall, so it takes the move off too. */
  static void adjustDistance(PlayerMoveEvent event) {
    Pos to = event.getNewPosition();
    double fallen = event.getPlayer().getPosition().y() - to.y();
    double before = distance(event.getPlayer());
    if (fallen < 0 || (fallen == 0 && before <= 0)) {
      return;
    }
    EntityBlockLookup around = new EntityBlockLookup(event.getInstance());
    boolean soft = event.isOnGround() && around.at(to.sub(0, 0.2, 0)).compare(Block.SLIME_BLOCK);
    for (int above = 0; above <= Math.min(fallen, LONGEST_MOVE) && !soft; above++) {
      Block block = around.at(to.add(0, above, 0));
      soft = SOFT.contains(block.defaultState()) || EntityBlockLookup.isWet(block);
    }
    double total = soft ? 0 : belowLaunch(event, before + fallen);
    if (event.isOnGround()) {
      total = onLanding(event.getPlayer(), around.at(to.sub(0, 0.2, 0)), total);
    }
    event.getPlayer().setTag(VanillaFallFeature.FALL_DISTANCE, total - fallen);
  }

  /** After a wind burst, only the part of a fall that is below the burst counts. */
  private static double belowLaunch(PlayerMoveEvent event, double fall) {
    Player player = event.getPlayer();
    WindChargeProjectile.Launch launch = player.getTag(WindChargeProjectile.LAUNCH);
    if (launch == null) {
      return fall;
    }
    if (event.isOnGround() && player.getAliveTicks() - launch.tick() > LAUNCH_TICKS) {
      player.removeTag(WindChargeProjectile.LAUNCH);
    }
    return Math.min(fall, Math.max(0, launch.y() - event.getNewPosition().y()));
  }

  /** The fall onto plain ground that would hurt as much as this one does onto that block. */
  private static double onLanding(Player player, Block block, double fall) {
    double safe = player.getAttributeValue(Attribute.SAFE_FALL_DISTANCE);
    if (block.compare(Block.HAY_BLOCK) || block.compare(Block.HONEY_BLOCK)) {
      return Math.min(fall, safe + (fall - safe) / 5);
    } else if (block.name().endsWith("_bed")) {
      return fall / 2;
    } else if (isStalagmiteTip(block) && fall > 0) {
      return safe + (fall + 2.5 - safe) * 2;
    }
    return fall;
  }

  private static boolean isStalagmiteTip(Block block) {
    return block.compare(Block.POINTED_DRIPSTONE)
        && "up".equals(block.getProperty("vertical_direction"))
        && "tip".equals(block.getProperty("thickness"));
  }
}
