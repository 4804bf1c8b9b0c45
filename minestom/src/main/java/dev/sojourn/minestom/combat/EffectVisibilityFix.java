package dev.sojourn.minestom.combat;

import io.github.togar2.pvp.feature.config.FeatureConfiguration;
import io.github.togar2.pvp.feature.effect.VanillaEffectFeature;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.event.entity.EntityPotionAddEvent;

/**
 * Shows a new effect's particles and invisibility. MinestomPvP sets them during the event, when the
 * entity does not have the effect yet.
 */
final class EffectVisibilityFix {
  private EffectVisibilityFix() {}

  static void update(EntityPotionAddEvent event) {
    if (event.getEntity() instanceof LivingEntity entity) {
      // This method of the feature uses none of its configuration.
      entity.scheduleNextTick(
          _ -> new VanillaEffectFeature(new FeatureConfiguration()).updatePotionVisibility(entity));
    }
  }
}
