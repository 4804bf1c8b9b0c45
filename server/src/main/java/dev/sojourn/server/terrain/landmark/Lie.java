package dev.sojourn.server.terrain.landmark;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.server.terrain.land.Clearing;
import dev.sojourn.server.terrain.land.Relief;
import java.util.IntSummaryStatistics;

/** How the natural land lies where a clearing might go: the heights at its middle and its rim. */
public record Lie(int lowest, int mean, int highest) {
  public static Lie under(Clearing clearing, Relief relief) {
    BlockPos centre = clearing.centre();
    IntSummaryStatistics heights = new IntSummaryStatistics();
    for (int i = -1; i <= 1; i++) {
      for (int j = -1; j <= 1; j++) {
        int out = i * j == 0 ? clearing.radius() : clearing.radius() * 3 / 4;
        heights.accept(relief.roughHeight(centre.x() + i * out, centre.z() + j * out));
      }
    }
    return new Lie(
        heights.getMin(), (int) (heights.getSum() / heights.getCount()), heights.getMax());
  }

  /** Whether it is dry, and its heights differ by no more than {@code unevenness} blocks. */
  public boolean suits(int unevenness) {
    return lowest > Relief.SEA_LEVEL && highest - lowest <= unevenness;
  }

  /** The clearing at the height that moves least earth, yet dry even where it is dug into. */
  public Clearing level(Clearing clearing) {
    BlockPos centre = clearing.centre();
    int y = Math.max(mean, Relief.SEA_LEVEL + 3);
    return new Clearing(
        new BlockPos(centre.x(), y, centre.z()), clearing.radius(), clearing.verge());
  }
}
