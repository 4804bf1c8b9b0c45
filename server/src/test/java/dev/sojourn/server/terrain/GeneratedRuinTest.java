package dev.sojourn.server.terrain;

import static dev.sojourn.server.terrain.GeneratedWorldInspector.ORIGIN;
import static dev.sojourn.server.terrain.land.TerrainNoise.SEA_LEVEL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.StructureStart;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GeneratedRuinTest {
  @Property(tries = 1000, seed = "1")
  void eachKindLiesNearTheHub(@ForAll long seed) {
    DefaultWorldGenerator generator = new DefaultWorldGenerator(seed);
    BlockPos spawn = generator.hub().spawn();

    assertThat(generator.structuresNear(ORIGIN, 13))
        .filteredOn(ruin -> court(ruin).distanceTo(spawn) < 200)
        .extracting(StructureStart::id)
        .contains("sojourn:ruined_shrine", "sojourn:ruined_dig", "sojourn:ruined_hold");
  }

  @Property(tries = 15, seed = "2")
  void theCourtIsOpenPavementOnLevelDryLand(@ForAll long seed) {
    GeneratedWorldInspector world = new GeneratedWorldInspector(seed);
    for (StructureStart ruin : world.generator().structuresNear(ORIGIN, 24)) {
      BlockPos feet = court(ruin);
      BlockBox bounds = ruin.bounds();

      assertThat(feet.chunk()).isEqualTo(ruin.chunk());
      assertThat(feet.y()).isGreaterThan(SEA_LEVEL + 1);
      assertThat(world.name(feet.below())).startsWith("chiseled_");
      for (int cell = 0; cell < 9; cell++) {
        assertThat(world.top(feet.x() + cell % 3 - 1, feet.z() + cell / 3 - 1).y())
            .isEqualTo(feet.y() - 1);
      }
      assertThat(world.heightAt(bounds.minX(), feet.z())).isEqualTo(feet.y() - 1);
      assertThat(world.heightAt(feet.x(), bounds.maxZ())).isEqualTo(feet.y() - 1);
    }
  }

  @Property(tries = 15, seed = "3")
  void aDigHasSuspiciousBlocksLaidBare(@ForAll long seed) {
    GeneratedWorldInspector world = new GeneratedWorldInspector(seed);
    StructureStart dig =
        world.generator().structuresNear(ORIGIN, 13).stream()
            .filter(ruin -> ruin.id().equals("sojourn:ruined_dig"))
            .findFirst()
            .orElseThrow();

    assertThat(
            Stream.of("suspicious_gravel", "suspicious_sand")
                .flatMap(name -> world.find(dig.bounds(), name).stream())
                .filter(pos -> world.block(pos.above()).isAir()))
        .hasSizeGreaterThanOrEqualTo(9);
  }

  @Example
  void thereIsOneForEachFewHundredBlocksSquare() {
    int count = new DefaultWorldGenerator(4).structuresNear(ORIGIN, 400).size();

    assertThat(801 * 16 / Math.sqrt(count)).isBetween(200.0, 300.0);
  }

  @Property(tries = 50, seed = "4")
  void aSearchFindsExactlyTheRuinsThatStartInItsSquare(
      @ForAll @IntRange(min = -20, max = 20) int x,
      @ForAll @IntRange(min = -20, max = 20) int z,
      @ForAll @IntRange(max = 20) int radius) {
    DefaultWorldGenerator generator = new DefaultWorldGenerator(5);
    ChunkPos centre = new ChunkPos(x, z);
    List<ChunkPos> square = centre.around(radius);

    assertThat(generator.structuresNear(centre, radius))
        .containsExactlyInAnyOrderElementsOf(
            generator.structuresNear(ORIGIN, 60).stream()
                .filter(ruin -> square.contains(ruin.chunk()))
                .toList());
  }

  private static BlockPos court(StructureStart ruin) {
    return ruin.pieces().getFirst().centre();
  }
}
