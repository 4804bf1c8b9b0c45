package dev.sojourn.minestom.combat;

import io.github.togar2.pvp.feature.CombatFeature;
import io.github.togar2.pvp.feature.FeatureType;
import io.github.togar2.pvp.feature.config.DefinedFeature;
import io.github.togar2.pvp.feature.config.FeatureConfiguration;

/**
 * Defines a combat feature without registering it with MinestomPvP. The library keeps each
 * definition that it builds in a static list, which would keep every closed Sojourn in memory.
 */
final class UncachedCombatFeature<F extends CombatFeature> extends DefinedFeature<F> {
  private final Constructor<F> constructor;

  UncachedCombatFeature(
      FeatureType<? super F> type, Constructor<F> constructor, FeatureType<?>... dependencies) {
    super(type, constructor, dependencies);
    this.constructor = constructor;
  }

  @Override
  public F construct(FeatureConfiguration configuration) {
    return constructor.construct(configuration);
  }
}
