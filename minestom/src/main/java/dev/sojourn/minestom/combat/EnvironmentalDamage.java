package dev.sojourn.minestom.combat;

import dev.sojourn.platform.Scheduler;
import io.github.togar2.pvp.utils.PotionFlags;
import java.util.List;
import java.util.function.Predicate;
import net.minestom.server.collision.Shape;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.tag.Tag;

/**
 * Damage from lava, fire, plants, drowning, suffocation, freezing and the void, with the game's
 * amounts in half hearts. A source that applies on every tick lands twice a second, because of the
 * invulnerability that follows each hit.
 */
final class EnvironmentalDamage {
  private static final int SECOND = Scheduler.TICKS_PER_SECOND;
  private static final int BREATH_TICKS = 15 * SECOND;
  private static final int FREEZE_TICKS = 7 * SECOND;

  /** In blocks above the feet. */
  private static final double CRAWLING_EYES = 0.4;

  private static final Tag<Pos> LAST_IN_BUSH = Tag.Transient("sojourn:last_in_bush");
  private static final Tag<Long> HURT_AT = Tag.Transient("sojourn:hurt_by_environment_at");

  private EnvironmentalDamage() {}

  /** Called on each of an entity's ticks. */
  static void tick(Entity entity) {
    if (!(entity instanceof LivingEntity victim) || victim.isDead() || victim.isRemoved()) {
      return;
    }
    if (victim.getInstance().isInVoid(victim.getPosition())) {
      victim.damage(DamageType.OUT_OF_WORLD, 4);
    } else if (victim.isInvulnerable()) {
      resetAirAndFreezing(victim);
    } else {
      float health = victim.getHealth();
      EntityBlockLookup around = new EntityBlockLookup(victim.getInstance());
      List<Block> touched = around.touching(victim);
      Block underfoot = around.underfoot(victim);
      if (!victim.getEntityType().registry().fireImmune()) {
        burn(victim, touched, underfoot);
      }
      applyPlantDamage(victim, touched);
      if (victim instanceof Player player) {
        Block atEyes = around.atEyes(player);
        drown(player, atEyes);
        suffocate(player, atEyes, around.at(player.getPosition().add(0, CRAWLING_EYES, 0)));
        freeze(player, has(touched, Block.POWDER_SNOW));
      }
      if (victim.getHealth() < health) {
        victim.setTag(HURT_AT, victim.getAliveTicks());
      }
    }
  }

  /** Whether it has taken environmental damage within the last second. */
  static boolean hurtRecently(LivingEntity victim) {
    Long tick = victim.getTag(HURT_AT);
    return tick != null && victim.getAliveTicks() - tick <= SECOND;
  }

  /** Refills its air and clears its freezing. */
  static void resetAirAndFreezing(LivingEntity victim) {
    setAirTicks(victim, BREATH_TICKS);
    setFrozenTicks(victim, 0);
  }

  private static void burn(LivingEntity victim, List<Block> touched, Block underfoot) {
    if (has(touched, Block.LAVA) || has(touched, Block.LAVA_CAULDRON)) {
      ignite(victim, 15 * SECOND);
      victim.damage(DamageType.LAVA, 4);
    } else if (has(touched, Block.FIRE) || has(touched, Block.SOUL_FIRE)) {
      ignite(victim, 8 * SECOND);
      victim.damage(DamageType.IN_FIRE, has(touched, Block.SOUL_FIRE) ? 2 : 1);
    } else if (any(touched, EnvironmentalDamage::isLitCampfire)) {
      victim.damage(DamageType.IN_FIRE, has(touched, Block.SOUL_CAMPFIRE) ? 2 : 1);
    } else if (underfoot.compare(Block.MAGMA_BLOCK) && !victim.isSneaking()) {
      victim.damage(DamageType.HOT_FLOOR, 1);
    } else if (victim.getFireTicks() > 0) {
      if (has(touched, Block.POWDER_SNOW) || any(touched, EntityBlockLookup::isWet)) {
        victim.setFireTicks(0);
      } else if (victim.getFireTicks() % SECOND == 0) {
        victim.damage(DamageType.ON_FIRE, 1);
      }
    }
  }

  private static void applyPlantDamage(LivingEntity victim, List<Block> touched) {
    if (has(touched, Block.CACTUS)) {
      victim.damage(DamageType.CACTUS, 1);
    }
    if (any(touched, EnvironmentalDamage::isGrownBerryBush)) {
      Pos before = victim.getAndSetTag(LAST_IN_BUSH, victim.getPosition());
      if (before != null && before.withY(0).distance(victim.getPosition().withY(0)) >= 0.003) {
        victim.damage(DamageType.SWEET_BERRY_BUSH, 1);
      }
    }
    // The effect is not renewed until it ends, so that it strikes every two seconds.
    if (has(touched, Block.WITHER_ROSE)
        && !victim.hasEffect(PotionEffect.WITHER)
        && !victim.getEntityType().name().startsWith("minecraft:wither")) {
      victim.addEffect(new Potion(PotionEffect.WITHER, 0, 2 * SECOND, PotionFlags.defaultFlags()));
    }
  }

  /** A player whose legs are free crawls instead. */
  private static void suffocate(Player player, Block atEyes, Block atLegs) {
    if (isOpaqueCube(atEyes) && isOpaqueCube(atLegs)) {
      player.damage(DamageType.IN_WALL, 1);
    }
  }

  private static void ignite(LivingEntity victim, int ticks) {
    if (victim.getFireTicks() < ticks - SECOND) {
      victim.setFireTicks(ticks);
    }
  }

  private static void drown(Player player, Block atEyes) {
    int breath = player.getEntityMeta().getAirTicks();
    if (!EntityBlockLookup.isWet(atEyes)
        || atEyes.compare(Block.BUBBLE_COLUMN)
        || player.hasEffect(PotionEffect.WATER_BREATHING)) {
      setAirTicks(player, Math.min(BREATH_TICKS, breath + 4));
    } else if (breath > -SECOND) {
      // With Respiration, only one tick in every few costs breath.
      int ticksPerBreath = 1 + (int) player.getAttributeValue(Attribute.OXYGEN_BONUS);
      setAirTicks(player, player.getAliveTicks() % ticksPerBreath == 0 ? breath - 1 : breath);
    } else {
      setAirTicks(player, 0);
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
    setFrozenTicks(player, cold);
    if (cold == FREEZE_TICKS && player.getAliveTicks() % (2 * SECOND) == 0) {
      player.damage(DamageType.FREEZE, 1);
    }
  }

  /** Minestom sends a packet for each setting, changed or not. */
  private static void setAirTicks(LivingEntity victim, int ticks) {
    if (victim.getEntityMeta().getAirTicks() != ticks) {
      victim.getEntityMeta().setAirTicks(ticks);
    }
  }

  private static void setFrozenTicks(LivingEntity victim, int ticks) {
    if (victim.getEntityMeta().getTickFrozen() != ticks) {
      victim.getEntityMeta().setTickFrozen(ticks);
    }
  }

  private static boolean isLitCampfire(Block block) {
    return (block.compare(Block.CAMPFIRE) || block.compare(Block.SOUL_CAMPFIRE))
        && "true".equals(block.getProperty("lit"));
  }

  private static boolean isGrownBerryBush(Block block) {
    return block.compare(Block.SWEET_BERRY_BUSH) && !"0".equals(block.getProperty("age"));
  }

  private static boolean isOpaqueCube(Block block) {
    Shape shape = block.registry().collisionShape();
    return block.registry().occludes()
        && shape.isFaceFull(BlockFace.TOP)
        && shape.isFaceFull(BlockFace.BOTTOM);
  }

  private static boolean has(List<Block> touched, Block kind) {
    return any(touched, kind::compare);
  }

  /** A stream would cost more than all the rest, and most entities touch nothing. */
  private static boolean any(List<Block> touched, Predicate<Block> test) {
    for (Block block : touched) {
      if (test.test(block)) {
        return true;
      }
    }
    return false;
  }
}
