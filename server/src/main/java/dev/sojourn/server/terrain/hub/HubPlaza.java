package dev.sojourn.server.terrain.hub;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.server.terrain.flora.TreeShape;
import dev.sojourn.server.terrain.land.ChunkTerrainColumns;
import dev.sojourn.server.terrain.land.PositionalRandom;
import dev.sojourn.server.terrain.land.TerrainClearing;
import dev.sojourn.server.terrain.land.TerrainNoise;
import dev.sojourn.server.terrain.landmark.ClearingSurvey;
import dev.sojourn.server.terrain.landmark.LandmarkBlockPlacer;
import dev.sojourn.server.terrain.landmark.TerrainLandmark;
import java.util.List;

/**
 * The hub at 0,0: a round pavement with an arch at each point of the compass, and roads between
 * them.
 */
public final class HubPlaza implements TerrainLandmark {
  private static final TerrainClearing SPOT = new TerrainClearing(BlockPos.ORIGIN, 28, 20);
  private static final double RADIUS = 13.4;
  private static final int TO_GATEWAY = 9;
  private static final float NORTH = 180;
  private static final BlockPos HUT = new BlockPos(15, 0, -15);
  private static final List<BlockPos> TREES =
      List.of(
          new BlockPos(-19, 0, -4),
          new BlockPos(-5, 0, -19),
          new BlockPos(3, 0, 19),
          new BlockPos(19, 0, 4));
  private static final List<String> PAVING =
      List.of("stone_bricks", "stone_bricks", "stone_bricks", "andesite", "cracked_stone_bricks");
  private static final List<String> FLOWERS =
      List.of("allium", "cornflower", "oxeye_daisy", "red_tulip", "orange_tulip", "azure_bluet");

  private final long seed;
  private final TerrainClearing clearing;

  public HubPlaza(long seed, TerrainNoise noise) {
    this.seed = seed;
    this.clearing = new ClearingSurvey(SPOT, noise).levelled();
  }

  public HubLayout hub() {
    BlockPos spawn = clearing.centre().above();
    List<BlockPos> gateways =
        List.of(
            spawn.plus(0, 0, -TO_GATEWAY),
            spawn.plus(TO_GATEWAY, 0, 0),
            spawn.plus(0, 0, TO_GATEWAY),
            spawn.plus(-TO_GATEWAY, 0, 0));
    return new HubLayout(spawn, NORTH, gateways);
  }

  @Override
  public TerrainClearing clearing() {
    return clearing;
  }

  @Override
  public void build(ChunkContent chunk, ChunkTerrainColumns ground) {
    HubRoadBuilder.lay(seed, clearing, ground, chunk);
    PositionalRandom random = PositionalRandom.at(seed, "plaza", 0, 0);
    LandmarkBlockPlacer placer = new LandmarkBlockPlacer(chunk, random, clearing.centre());
    placer.disc(RADIUS, (x, z, out) -> placer.set(x, 0, z, paving(x, z, out, random)));
    for (int side = 0; side < 4; side++) {
      LandmarkBlockPlacer quarter = placer.turned(side);
      GatewayArch.BY_SIDE.get(side).build(quarter.at(0, 0, -TO_GATEWAY));
      quarter.set(0, 0, -5, "sea_lantern");
      lamp(quarter.at(6, 0, -6));
      border(quarter, random);
    }
    for (BlockPos root : TREES) {
      TreeShape.CHERRY.grow(chunk, clearing.centre().plus(root), random);
    }
    HubHutBuilder.build(placer.at(HUT.x(), HUT.y(), HUT.z()));
  }

  /** A compass rose inside two rings. */
  private static String paving(int x, int z, double out, PositionalRandom random) {
    int near = Math.min(Math.abs(x), Math.abs(z));
    int far = Math.max(Math.abs(x), Math.abs(z));
    if (far == 0) {
      return "chiseled_quartz_block";
    }
    if (out < 4.5) {
      if (near == 0) {
        return "smooth_quartz";
      }
      return far == near && far < 3 ? "waxed_cut_copper" : "waxed_oxidized_copper";
    }
    if (out < 5.5 || out > RADIUS - 1) {
      return "polished_deepslate";
    }
    return near <= 1 && far < TO_GATEWAY ? "smooth_stone" : random.pick(PAVING);
  }

  private static void lamp(LandmarkBlockPlacer placer) {
    placer.stack(
        0, 1, 0, "chiseled_stone_bricks", "stone_brick_wall", "spruce_fence", "spruce_fence");
    placer.stack(0, 5, 0, "spruce_planks", "spruce_slab");
    for (int side = 0; side < 4; side++) {
      placer.turned(side).stack(0, 4, -1, "lantern[hanging=true]", "spruce_fence[south=true]");
    }
  }

  /** Behind an arch: a hedge, a bed of flowers, and a bench and a light at either hand. */
  private static void border(LandmarkBlockPlacer placer, PositionalRandom random) {
    placer.disc(
        RADIUS + 2,
        (x, z, out) -> {
          if (z < 0 && Math.abs(x) <= 6 && out > RADIUS) {
            String hedge = random.chance(0.4) ? "flowering_azalea_leaves" : "azalea_leaves";
            placer.set(
                x, 1, z, out < RADIUS + 1 ? hedge + "[persistent=true]" : random.pick(FLOWERS));
          }
        });
    for (int hand = -1; hand <= 1; hand += 2) {
      placer.stack(7 * hand, 1, -12, "stone_bricks", "stone_brick_wall", "lantern");
      placer.set(4 * hand, 1, -12, "spruce_stairs[facing=north]");
      placer.set(5 * hand, 1, -12, "spruce_stairs[facing=north]");
    }
  }
}
