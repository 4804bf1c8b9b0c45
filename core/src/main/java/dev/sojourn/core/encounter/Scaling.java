package dev.sojourn.core.encounter;

import java.util.List;

/**
 * How a fight grows with each player after the first. Bosses grow stronger, and never in number.
 *
 * @param count the share of its mobs that a batch gains
 * @param health the share of its health that a mob gains
 */
public record Scaling(double count, double health) {
  public static final Scaling NONE = new Scaling(0, 0);

  public List<Wave> apply(List<Wave> waves, int players) {
    int others = Math.max(0, players - 1);
    return waves.stream()
        .map(wave ->
            new Wave(
                wave.batches().stream().map(batch -> grow(batch, others)).toList(),
                wave.stragglers()))
        .toList();
  }

  private Wave.Batch grow(Wave.Batch batch, int others) {
    long grown = batch.boss() ? batch.count() : Math.round(batch.count() * (1 + count * others));
    return new Wave.Batch(
        batch.mob().strengthened(1 + health * others),
        (int) Math.min(grown, Wave.Batch.MAX_COUNT),
        batch.delayTicks(),
        batch.offset(),
        batch.boss());
  }
}
