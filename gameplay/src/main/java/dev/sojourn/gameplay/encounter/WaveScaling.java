package dev.sojourn.gameplay.encounter;

import java.util.List;

/**
 * How a fight grows with each player after the first. Bosses grow stronger, and never in number.
 *
 * @param count the share of its mobs that a batch gains
 * @param health the share of its health that a mob gains
 */
public record WaveScaling(double count, double health) {
  public static final WaveScaling NONE = new WaveScaling(0, 0);

  public List<MobWave> apply(List<MobWave> waves, int players) {
    int others = Math.max(0, players - 1);
    return waves.stream()
        .map(wave ->
            new MobWave(
                wave.batches().stream().map(batch -> grow(batch, others)).toList(),
                wave.stragglers()))
        .toList();
  }

  private MobWave.Batch grow(MobWave.Batch batch, int others) {
    long grown = batch.boss() ? batch.count() : Math.round(batch.count() * (1 + count * others));
    return new MobWave.Batch(
        batch.mob().withHealthMultiplied(1 + health * others),
        (int) Math.min(grown, MobWave.Batch.MAX_COUNT),
        batch.delayTicks(),
        batch.offset(),
        batch.boss());
  }
}
