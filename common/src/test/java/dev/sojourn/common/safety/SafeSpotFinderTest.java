package dev.sojourn.common.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.fixture.RegionFileWriter;
import dev.sojourn.formats.fixture.TestChunkBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each search runs on the chunk in memory and on the same chunk on disk, and the two must agree.
 */
class SafeSpotFinderTest {
  private static final ChunkPos POS = new ChunkPos(0, 0);
  private static final SpotSafetyRule RULE = SpotSafetyRule.standard();
  private static final SafeSpotFinder SURFACE = new SafeSpotFinder(RULE, VerticalZone.SURFACE);
  private static final SafeSpotFinder ROOFED = new SafeSpotFinder(RULE, VerticalZone.ROOFED);
  private static final SafeSpotFinder CAVE = new SafeSpotFinder(RULE, VerticalZone.CAVE);

  @TempDir Path folder;

  @Test
  void inALavaLakeEveryLandingIsOnTheLedge() {
    TestChunkBuilder lake = nether().layers(41, 43, "lava");
    assertThat(outcomes(ROOFED, lake)).containsExactly(rejected(UnsafeCause.LAVA));

    lake.column(5, 9, 41, 44, "netherrack");
    assertThat(outcomes(ROOFED, lake)).containsExactly(safe(5, 45, 9));
  }

  @ParameterizedTest
  @ValueSource(ints = {64, 65, 66})
  void powderSnowAtTheFloorFeetOrHeadRejectsOnlyItsColumn(int y) {
    TestChunkBuilder snow =
        TestChunkBuilder.plain(POS).layers(64, 64, "stone").block(3, y, 3, "powder_snow");

    assertThat(column(SURFACE, snow, 3, 3)).isEqualTo(rejected(UnsafeCause.HAZARD));
    assertThat(judge(SURFACE, snow, 3, 65, 3)).isEqualTo(rejected(UnsafeCause.HAZARD));
    assertThat(column(SURFACE, snow, 4, 3)).isEqualTo(safe(4, 65, 3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"air", "brown_mushroom", "stone_slab[type=top]"})
  void nobodyLandsOnTheNetherRoofEvenUnderAHouse(String onRoof) {
    TestChunkBuilder solid =
        nether().layers(41, 126, "netherrack").layers(128, 128, onRoof).layers(140, 140, "stone");

    assertThat(outcomes(ROOFED, solid)).containsExactly(rejected(UnsafeCause.OBSTRUCTED));
    assertThat(judge(ROOFED, solid, 0, 141, 0)).isEqualTo(rejected(UnsafeCause.OUT_OF_RANGE));
  }

  @Test
  void aPocketInsideTheBedrockCeilingIsNoSpot() {
    TestChunkBuilder pocket = nether().layers(41, 122, "netherrack").layers(123, 123, "bedrock");

    assertThat(outcomes(ROOFED, pocket)).containsExactly(rejected(UnsafeCause.OUT_OF_RANGE));
    assertThat(judge(ROOFED, pocket, 0, 124, 0)).isEqualTo(rejected(UnsafeCause.OUT_OF_RANGE));
  }

  @Test
  void aShelfOneBlockThickIsFoundUnderARoof() {
    TestChunkBuilder shelf =
        nether().layers(20, 31, "lava").layers(32, 40, "air").block(7, 70, 7, "netherrack");

    assertThat(outcomes(ROOFED, shelf)).containsExactly(safe(7, 71, 7));
  }

  @Test
  void overTheVoidOnlyTheIslandIsLandedOn() {
    TestChunkBuilder end = TestChunkBuilder.empty(POS, WorldEnvironment.END);
    assertThat(outcomes(SURFACE, end)).containsExactly(rejected(UnsafeCause.NO_FLOOR));

    end.block(15, 0, 0, "end_stone");
    assertThat(outcomes(SURFACE, end)).containsExactly(safe(15, 1, 0));
  }

  @Test
  void theColumnThatIsCheckedIsTheOneAskedForInEveryQuadrant() {
    List<Integer> edges = List.of(-17, -16, -1, 0, 15);
    for (int x : edges) {
      for (int z : edges) {
        TestChunkBuilder spire = TestChunkBuilder.plain(ChunkPos.containing(x, z));
        spire.column(x & 15, z & 15, 65, 100 + x - z, "stone");

        assertThat(column(SURFACE, spire, x, z)).isEqualTo(safe(x, 101 + x - z, z));
        assertThat(judge(SURFACE, spire, x, 65, z)).isEqualTo(rejected(UnsafeCause.OBSTRUCTED));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"air", "snow[layers=1]", "snow[layers=5]"})
  void underACanopyTheLandingIsOnTheGround(String onCanopy) {
    TestChunkBuilder wood =
        TestChunkBuilder.plain(POS).layers(90, 90, "oak_leaves").layers(91, 91, onCanopy);
    wood.block(1, 65, 1, "oak_leaves").column(2, 2, 65, 89, "oak_log");

    assertThat(landings(SURFACE, wood))
        .hasSize(254)
        .allMatch(feet -> feet.y() == 65)
        .doesNotContain(new BlockPos(1, 65, 1), new BlockPos(2, 65, 2));
    assertThat(judge(SURFACE, wood, 1, 66, 1)).isEqualTo(rejected(UnsafeCause.CANOPY));
  }

  @ParameterizedTest
  @ValueSource(strings = {"water", "kelp", "seagrass", "oak_slab[type=top,waterlogged=true]"})
  void theSeaBedIsNoSpot(String onSand) {
    TestChunkBuilder sea =
        TestChunkBuilder.plain(POS).layers(64, 64, "sand").layers(65, 84, "water");
    sea.layers(65, 65, onSand);

    assertThat(outcomes(SURFACE, sea)).containsExactly(rejected(UnsafeCause.WATER));
    assertThat(judge(SURFACE, sea, 0, 65, 0)).isEqualTo(rejected(UnsafeCause.WATER));
  }

  @Test
  void aChunkThatIsHalfPondGivesAllOfItsDryHalf() {
    TestChunkBuilder pond = TestChunkBuilder.plain(POS);
    for (int column = 0; column < 128; column++) {
      pond.block(column & 7, 64, column >> 3, "water");
    }

    assertThat(landings(SURFACE, pond)).hasSize(128).allMatch(feet -> feet.x() >= 8);
  }

  @ParameterizedTest
  @CsvSource({"SURFACE, 151, 100, COVERED", "CAVE, 100, 151, EXPOSED"})
  void aCaveIsUsedOnlyWhenAskedFor(VerticalZone zone, int used, int unused, UnsafeCause cause) {
    TestChunkBuilder mountain =
        TestChunkBuilder.plain(POS)
            .column(0, 0, 65, 150, "stone")
            .column(0, 0, 100, 103, "cave_air");
    SafeSpotFinder finder = new SafeSpotFinder(RULE, zone);

    assertThat(column(finder, mountain, 0, 0)).isEqualTo(safe(0, used, 0));
    assertThat(judge(finder, mountain, 0, unused, 0)).isEqualTo(rejected(cause));
  }

  @Test
  void landWithNoCaveGivesNoneAndAnUnknownBlockOverheadCountsAsGround() {
    TestChunkBuilder plain = TestChunkBuilder.plain(POS);
    assertThat(outcomes(CAVE, plain)).allMatch(SafetyResult.Rejected.class::isInstance);

    plain.block(0, 80, 0, "mod:cloud");
    assertThat(judge(SURFACE, plain, 0, 65, 0)).isEqualTo(rejected(UnsafeCause.COVERED));
  }

  @Test
  void aRejectedChunkGivesItsCommonestCauseUnlessTheFilterRefusedASafeSpot() {
    TestChunkBuilder sea =
        TestChunkBuilder.plain(POS).layers(64, 64, "water").block(0, 64, 0, "lava");
    assertThat(SURFACE.inChunk(sea.chunk(), 0)).isEqualTo(rejected(UnsafeCause.WATER));

    sea.block(2, 64, 2, "sand").block(9, 64, 9, "sand");
    assertThat(SURFACE.inChunk(sea.chunk(), -1, spot -> spot.feet().x() > 2))
        .isEqualTo(safe(9, 65, 9));
    assertThat(SURFACE.inChunk(sea.chunk(), 0, spot -> false))
        .isEqualTo(rejected(UnsafeCause.FILTERED));
  }

  private static TestChunkBuilder nether() {
    return TestChunkBuilder.empty(POS, WorldEnvironment.NETHER)
        .layers(0, 40, "netherrack")
        .layers(127, 127, "bedrock");
  }

  private static SafetyResult safe(int x, int y, int z) {
    return new SafetyResult.Safe(new BlockPos(x, y, z), "minecraft:plains");
  }

  private static SafetyResult rejected(UnsafeCause cause) {
    return new SafetyResult.Rejected(cause);
  }

  private SafetyResult judge(
      SafeSpotFinder finder, TestChunkBuilder testChunkBuilder, int x, int y, int z) {
    return onBoth(testChunkBuilder, chunk -> finder.judge(chunk, new BlockPos(x, y, z)));
  }

  private SafetyResult column(
      SafeSpotFinder finder, TestChunkBuilder testChunkBuilder, int x, int z) {
    return onBoth(testChunkBuilder, chunk -> finder.inColumn(chunk, x, z));
  }

  /** What searches from a few starting columns give. */
  private Set<SafetyResult> outcomes(SafeSpotFinder finder, TestChunkBuilder testChunkBuilder) {
    return search(finder, testChunkBuilder, 8);
  }

  /** Where searches from every starting column land. Each must pass the check of a single spot. */
  private List<BlockPos> landings(SafeSpotFinder finder, TestChunkBuilder testChunkBuilder) {
    Set<SafetyResult> found = search(finder, testChunkBuilder, 256);
    List<BlockPos> feet = found.stream().map(spot -> ((SafetyResult.Safe) spot).feet()).toList();
    assertThat(feet).map(at -> finder.judge(testChunkBuilder.chunk(), at)).hasSameElementsAs(found);
    return feet;
  }

  private Set<SafetyResult> search(
      SafeSpotFinder finder, TestChunkBuilder testChunkBuilder, int starts) {
    return onBoth(
        testChunkBuilder,
        chunk ->
            IntStream.range(0, starts)
                .mapToObj(start -> finder.inChunk(chunk, start))
                .collect(Collectors.toSet()));
  }

  private <T> T onBoth(TestChunkBuilder testChunkBuilder, Function<ChunkView, T> search) {
    ChunkContent chunk = testChunkBuilder.chunk();
    new RegionFileWriter(folder).put(chunk);
    WorldEnvironment environment =
        chunk.minY() < 0 ? WorldEnvironment.OVERWORLD : WorldEnvironment.NETHER;
    T inMemory = search.apply(chunk);
    assertThat(new RegionFolder(folder, environment).inspect(chunk.pos(), search))
        .isEqualTo(new ChunkReadResult.Finished<>(inMemory));
    return inMemory;
  }
}
