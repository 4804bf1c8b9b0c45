package dev.sojourn.minestom.projectile;

import dev.sojourn.minestom.bridge.EntityPlacement;
import dev.sojourn.minestom.item.ThrownItemTracker;
import dev.sojourn.minestom.reach.WorldBox;
import io.github.togar2.pvp.entity.AreaEffectCloud;
import io.github.togar2.pvp.feature.effect.EffectFeature;
import java.util.List;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.PotionContents;
import net.minestom.server.network.packet.server.play.WorldEventPacket;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionType;
import net.minestom.server.worldevent.WorldEvent;
import org.jspecify.annotations.Nullable;

/** A splash or a lingering potion, with the game's figures. */
final class PotionProjectile extends ThrownItemProjectile {
  /** In blocks. A splash is weaker the farther away it is. */
  private static final double SPLASH_RADIUS = 4;

  private final Player thrower;
  private final PotionContents contents;
  private final EffectFeature effects;

  PotionProjectile(
      Player thrower,
      EntityType type,
      ItemStack stack,
      ThrownItemTracker thrown,
      EffectFeature effects) {
    super(thrower, type, stack, thrown);
    this.thrower = thrower;
    this.contents = stack.get(DataComponents.POTION_CONTENTS, PotionContents.EMPTY);
    this.effects = effects;
    setAerodynamics(getAerodynamics().withGravity(0.05));
  }

  @Override
  void aim(Pos view) {
    shootFromRotation(view.pitch(), view.yaw(), -20, 0.5, 1, 0);
  }

  @Override
  void burst(@Nullable LivingEntity hit) {
    List<Potion> potions = effects.getAllPotions(contents);
    if (getEntityType().equals(EntityType.LINGERING_POTION) && !potions.isEmpty()) {
      leaveCloud();
    } else {
      splash(hit);
    }
    WorldEvent particles =
        potions.stream().anyMatch(potion -> potion.effect().registry().isInstantaneous())
            ? WorldEvent.PARTICLES_INSTANT_POTION_SPLASH
            : WorldEvent.PARTICLES_SPELL_POTION_SPLASH;
    sendPacketToViewers(
        new WorldEventPacket(particles.id(), position, effects.getPotionColor(contents), false));
  }

  private void splash(@Nullable LivingEntity hit) {
    for (Entity entity : instance.getNearbyEntities(position, 2 * SPLASH_RADIUS)) {
      double distance =
          entity.equals(hit) ? 0 : WorldBox.of(entity).nearestTo(position).distance(position);
      if (distance < SPLASH_RADIUS && entity instanceof LivingEntity living && canHit(living)) {
        effects.addSplashPotionEffects(
            living, contents, 1 - distance / SPLASH_RADIUS, this, thrower);
        if (PotionType.WATER.equals(contents.potion())) {
          living.setFireTicks(0);
        }
      }
    }
  }

  private void leaveCloud() {
    Entity cloud =
        new AreaEffectCloud(
            AreaEffectCloud.DEFAULT_LINGERING_DURATION,
            AreaEffectCloud.DEFAULT_RADIUS,
            AreaEffectCloud.DEFAULT_PARTICLE,
            /* radiusPerTick= */ -0.005f,
            /* radiusOnUse= */ -0.5f,
            AreaEffectCloud.DEFAULT_REAPPLICATION_DELAY,
            AreaEffectCloud.DEFAULT_DURATION_ON_USE,
            /* waitTime= */ 10,
            contents,
            thrower.getUuid(),
            effects);
    thrown.add(cloud);
    EntityPlacement.place(cloud, instance, position);
  }
}
