package dev.sojourn.core.site.type;

import dev.sojourn.core.encounter.Wave;
import dev.sojourn.core.stage.MobSpec;
import java.util.List;
import java.util.Map;

/**
 * How a biome changes a site's parameters. It never decides whether there is a site, or its type.
 *
 * @param decay multiplies the fall of stability
 * @param damage multiplies the harm of disturbances
 * @param guardians the entity types that stand in for others
 */
public record BiomeAdjustment(
    List<String> biomes, double decay, double damage, Map<String, String> guardians) {
  static final BiomeAdjustment NONE = new BiomeAdjustment(List.of(), 1, 1, Map.of());

  /** The wave, with this biome's mobs. */
  public Wave localise(Wave wave) {
    return new Wave(wave.batches().stream().map(this::localise).toList());
  }

  private Wave.Batch localise(Wave.Batch batch) {
    MobSpec mob = batch.mob();
    MobSpec local =
        new MobSpec(guardians.getOrDefault(mob.type(), mob.type()), mob.name(), mob.nbt());
    return new Wave.Batch(local, batch.count(), batch.delayTicks(), batch.offset());
  }
}
