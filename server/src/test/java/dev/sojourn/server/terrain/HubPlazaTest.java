package dev.sojourn.server.terrain;

import static dev.sojourn.server.terrain.land.TerrainNoise.SEA_LEVEL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.server.terrain.hub.HubLayout;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.minestom.server.instance.block.Block;

class HubPlazaTest {
  @Property(tries = 40, seed = "1")
  void theSpawnIsUnderOpenSkyAndEachGatewayIsAStraightWalkAway(@ForAll long seed) {
    GeneratedWorldInspector world = new GeneratedWorldInspector(seed);
    HubLayout hub = world.generator().hub();
    BlockPos spawn = hub.spawn();

    assertThat(world.top(0, 0)).isEqualTo(spawn.below());
    assertThat(hub.gateways()).hasSize(4).doesNotHaveDuplicates();
    for (BlockPos pad : hub.gateways()) {
      assertThat(pad.distanceTo(spawn)).isBetween(6.0, 10.0);
      assertThat(world.top(pad.x(), pad.z()).y()).as("an arch").isGreaterThan(pad.y() + 2);
      for (double share = 0; share <= 1; share += 0.0625) {
        assertStandable(
            world, BlockPos.containing(0.5 + pad.x() * share, pad.y(), 0.5 + pad.z() * share));
      }
    }
  }

  @Property(tries = 3, seed = "4")
  void noArchLooksLikeAPortalAndThoseWithNoGatewayAreOpenAndUnlit(@ForAll long seed) {
    GeneratedWorldInspector world = new GeneratedWorldInspector(seed);
    HubLayout hub = world.generator().hub();

    for (BlockPos pad : hub.gateways()) {
      assertThat(pad.neighbours().map(world::name))
          .noneMatch(name -> name.contains("stained_glass"));
    }
    for (BlockPos spare : hub.gateways().subList(2, 4)) {
      assertThat(world.name(spare.below())).isNotEqualTo("sea_lantern");
      assertStandable(world, spare.plus(Integer.signum(spare.x()), 0, Integer.signum(spare.z())));
    }
  }

  @Property(tries = 100, seed = "2")
  void theRoadsAreDryAndCanBeWalkedToTheirEnds(@ForAll long seed) {
    GeneratedWorldInspector world = new GeneratedWorldInspector(seed);
    for (int[] way : new int[][] {{1, 1}, {-1, 1}, {-1, -1}}) {
      int before = world.heightAt(18 * way[0], 18 * way[1]);
      for (int step = 37; step < 70; step++) {
        int height = world.heightAt(step / 2 * way[0], (step + 1) / 2 * way[1]);

        assertThat(height).isGreaterThanOrEqualTo(SEA_LEVEL).isBetween(before - 1, before + 1);
        before = height;
      }
    }
  }

  @Property(tries = 10, seed = "3")
  void theHutsDoorsAndSwitchesAreWholeAndCanBeReached(@ForAll long seed) {
    GeneratedWorldInspector world = new GeneratedWorldInspector(seed);
    BlockPos floor = world.generator().hub().spawn().plus(15, -1, -15);
    BlockPos woodenDoor = floor.plus(0, 1, 2);
    BlockPos trapdoor = floor.plus(2, 0, 3);
    BlockPos gate = floor.plus(-3, 1, 5);
    BlockPos ironDoor = floor.plus(-3, 1, 0);
    BlockPos button = floor.plus(-4, 2, -1);
    BlockPos lever = floor.plus(-4, 2, 1);

    assertThat(Stream.of(woodenDoor, trapdoor, gate, ironDoor, button, lever).map(world::name))
        .containsExactly(
            "oak_door", "oak_trapdoor", "oak_fence_gate", "iron_door", "stone_button", "lever");
    for (BlockPos door : new BlockPos[] {woodenDoor, ironDoor}) {
      BlockState lower = world.block(door);
      assertThat(lower.properties()).containsEntry("half", "lower");
      assertThat(world.block(door.above())).isEqualTo(lower.with("half", "upper"));
    }
    for (BlockPos control : new BlockPos[] {button, lever}) {
      assertThat(world.block(control).properties()).containsEntry("facing", "west");
      BlockPos mount = control.plus(1, 0, 0);
      assertThat(mount.distanceTo(ironDoor.above())).isEqualTo(1);
      assertThat(Block.fromKey(world.block(mount).id()).isSolid()).isTrue();
    }
    assertStandable(world, ironDoor.plus(-1, 0, 0));
    assertStandable(world, gate.plus(-1, 0, 0));
    assertStandable(world, woodenDoor.plus(0, 0, 1));
  }

  private static void assertStandable(GeneratedWorldInspector world, BlockPos feet) {
    assertThat(Block.fromKey(world.block(feet.below()).id()).isSolid())
        .as("floor at " + feet)
        .isTrue();
    assertThat(Stream.of(feet, feet.above()).map(world::name))
        .as("room at " + feet)
        .containsOnly("air");
  }
}
