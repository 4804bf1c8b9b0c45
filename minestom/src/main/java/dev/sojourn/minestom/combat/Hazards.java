package dev.sojourn.minestom.combat;

import dev.sojourn.core.platform.Scheduler;
import java.util.List;
import java.util.function.Predicate;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.instance.block.Block;
import net.minestom.server.potion.PotionEffect;

/**
 * The harm that the world does, with the game's amounts in half hearts. What strikes on every tick
 * lands twice a second, because of the grace that follows each blow.
 */
final class Hazards {
  private static final int SECOND = Scheduler.TICKS_PER_SECOND;
  private static final int BREATH_TICKS = 15 * SECOND;
  private static final int FREEZE_TICKS = 7 * SECOND;

  private Hazards() {}

  /** Called on each of an entity's ticks. */
  static void afflict(Entity entity) {
    if (!(entity instanceof LivingEntity victim) || victim.isDead() || victim.isRemoved()) {
      return;
    }
    if (victim.getInstance().isInVoid(victim.getPosition())) {
      victim.damage(DamageType.OUT_OF_WORLD, 4);
    } else if (victim.isInvulnerable()) {
      relieve(victim);
    } else {
      Surroundings around = new Surroundings(victim.getInstance());
      List<Block> touched = around.touching(victim);
      Block underfoot = around.at(victim.getPosition().sub(0, 0.2, 0));
      if (!victim.getEntityType().registry().fireImmune()) {
        burn(victim, touched, underfoot);
      }
      if (has(touched, Block.CACTUS)) {
        victim.damage(DamageType.CACTUS, 1);
      }
      if (victim instanceof Player player) {
        drown(player, around.at(player.getPosition().add(0, player.getEyeHeight(), 0)));
        freeze(player, has(touched, Block.POWDER_SNOW));
      }
    }
  }

  /** Gives back the breath and the warmth. */
  static void relieve(LivingEntity victim) {
    setBreath(victim, BREATH_TICKS);
    setCold(victim, 0);
  }

  private static void burn(LivingEntity victim, List<Block> touched, Block underfoot) {
    if (has(touched, Block.LAVA)) {
      ignite(victim, 15 * SECOND);
      victim.damage(DamageType.LAVA, 4);
    } else if (has(touched, Block.FIRE) || has(touched, Block.SOUL_FIRE)) {
      ignite(victim, 8 * SECOND);
      victim.damage(DamageType.IN_FIRE, has(touched, Block.SOUL_FIRE) ? 2 : 1);
    } else if (any(touched, Hazards::isLitCampfire)) {
      victim.damage(DamageType.IN_FIRE, 1);
    } else if (underfoot.compare(Block.MAGMA_BLOCK)
        && victim.isOnGround()
        && !victim.isSneaking()) {
      victim.damage(DamageType.HOT_FLOOR, 1);
    } else if (victim.getFireTicks() > 0) {
      if (has(touched, Block.POWDER_SNOW) || any(touched, Surroundings::isWet)) {
        victim.setFireTicks(0);
      } else if (victim.getFireTicks() % SECOND == 0) {
        victim.damage(DamageType.ON_FIRE, 1);
      }
    }
  }

  private static void ignite(LivingEntity victim, int ticks) {
    if (victim.getFireTicks() < ticks - SECOND) {
      victim.setFireTicks(ticks);
    }
  }

  private static void drown(Player player, Block atEyes) {
    int breath = player.getEntityMeta().getAirTicks();
    if (!Surroundings.isWet(atEyes)
        || atEyes.compare(Block.BUBBLE_COLUMN)
        || player.hasEffect(PotionEffect.WATER_BREATHING)) {
      setBreath(player, Math.min(BREATH_TICKS, breath + 4));
    } else if (breath > -SECOND) {
      setBreath(player, breath - 1);
    } else {
      setBreath(player, 0);
      player.damage(DamageType.DROWN, 2);
    }
  }

  private static void freeze(Player player, boolean inSnow) {
    boolean chilled =
        inSnow
            && EquipmentSlot.armors().stream()
                .noneMatch(slot ->
                    player.getEquipment(slot).material().key().value().startsWith("leather_"));
    int cold =
        Math.clamp(player.getEntityMeta().getTickFrozen() + (chilled ? 1L : -2L), 0, FREEZE_TICKS);
    setCold(player, cold);
    if (cold == FREEZE_TICKS && player.getAliveTicks() % (2 * SECOND) == 0) {
      player.damage(DamageType.FREEZE, 1);
    }
  }

  /** Minestom sends a packet for each setting, changed or not. */
  private static void setBreath(LivingEntity victim, int ticks) {
    if (victim.getEntityMeta().getAirTicks() != ticks) {
      victim.getEntityMeta().setAirTicks(ticks);
    }
  }

  private static void setCold(LivingEntity victim, int ticks) {
    if (victim.getEntityMeta().getTickFrozen() != ticks) {
      victim.getEntityMeta().setTickFrozen(ticks);
    }
  }

  private static boolean isLitCampfire(Block block) {
    return (block.compare(Block.CAMPFIRE) || block.compare(Block.SOUL_CAMPFIRE))
        && "true".equals(block.getProperty("lit"));
  }

  private static boolean has(List<Block> touched, Block kind) {
    return any(touched, kind::compare);
  }

  /** A stream would cost more than all the rest, and most bodies touch nothing. */
  private static boolean any(List<Block> touched, Predicate<Block> test) {
    for (Block block : touched) {
      if (test.test(block)) {
        return true;
      }
    }
    return false;
  }
}
