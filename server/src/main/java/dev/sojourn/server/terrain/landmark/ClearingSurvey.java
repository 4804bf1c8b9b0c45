package dev.sojourn.server.terrain.landmark;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.server.terrain.land.TerrainClearing;
import dev.sojourn.server.terrain.land.TerrainNoise;
import java.util.stream.IntStream;

/**
 * Samples the natural height where a clearing might go, at its middle and around its rim.
 *
 * @param spot the clearing, whose height is not yet chosen
 */
public record ClearingSurvey(TerrainClearing spot, TerrainNoise noise) {
  private static final int PROBES = 9;

  /** Higher land may lie under powder snow. */
  private static final int HIGHEST = 90;

  /** Whether it is dry lowland whose heights differ by no more than {@code unevenness} blocks. */
  public boolean suits(int unevenness) {
    int low = Integer.MAX_VALUE;
    int high = Integer.MIN_VALUE;
    for (int probe = 0; probe < PROBES; probe++) {
      int height = heightAt(probe);
      low = Math.min(low, height);
      high = Math.max(high, height);
      if (low <= TerrainNoise.SEA_LEVEL || high > HIGHEST || high - low > unevenness) {
        return false;
      }
    }
    return true;
  }

  /** The clearing at the height that moves least earth, yet dry even where it is dug into. */
  public TerrainClearing levelled() {
    int mean = IntStream.range(0, PROBES).map(this::heightAt).sum() / PROBES;
    int y = Math.max(mean, TerrainNoise.SEA_LEVEL + 3);
    BlockPos centre = new BlockPos(spot.centre().x(), y, spot.centre().z());
    return new TerrainClearing(centre, spot.radius(), spot.blendWidth());
  }

  private int heightAt(int probe) {
    int east = probe % 3 - 1;
    int south = probe / 3 - 1;
    int out = east * south == 0 ? spot.radius() : spot.radius() * 3 / 4;
    return noise.roughHeight(spot.centre().x() + east * out, spot.centre().z() + south * out);
  }
}
