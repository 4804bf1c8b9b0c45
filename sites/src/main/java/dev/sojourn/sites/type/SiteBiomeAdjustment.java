package dev.sojourn.sites.type;

import dev.sojourn.gameplay.encounter.MobWave;
import dev.sojourn.platform.game.MobSpec;
import java.util.List;
import java.util.Map;

/**
 * How a biome changes a site's parameters. It never decides whether there is a site, or its type.
 *
 * @param decay multiplies the fall of stability
 * @param damage multiplies the harm of disturbances
 * @param guardians the entity types that stand in for others
 */
public record SiteBiomeAdjustment(
    List<String> biomes, double decay, double damage, Map<String, String> guardians) {
  static final SiteBiomeAdjustment NONE = new SiteBiomeAdjustment(List.of(), 1, 1, Map.of());

  /** The wave, with this biome's mobs. */
  public MobWave localise(MobWave wave) {
    return new MobWave(wave.batches().stream().map(this::localise).toList());
  }

  private MobWave.Batch localise(MobWave.Batch batch) {
    MobSpec mob = batch.mob();
    MobSpec local =
        new MobSpec(guardians.getOrDefault(mob.type(), mob.type()), mob.name(), mob.nbt());
    return new MobWave.Batch(local, batch.count(), batch.delayTicks(), batch.offset());
  }
}
