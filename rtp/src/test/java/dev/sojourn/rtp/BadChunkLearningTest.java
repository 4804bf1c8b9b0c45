package dev.sojourn.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimServer;
import dev.sojourn.common.sim.SimThreading;
import dev.sojourn.common.sim.SimWorldSpec;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.fixture.ChunkNbtEncoder;
import dev.sojourn.formats.fixture.RegionFileWriter;
import dev.sojourn.formats.fixture.TestChunkBuilder;
import dev.sojourn.platform.Location;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is read from region files, and what is remembered of it. */
@ParameterizedClass
@EnumSource(SimThreading.class)
record BadChunkLearningTest(SimThreading threading) {
  private static final String SQUARE = "shape: {type: square, radius: 48}";

  /** Six by six chunks around 0,0: water in the west, and an unfinished row in the north. */
  private static RegionFolder halfWater(Path folder) {
    RegionFileWriter files = new RegionFileWriter(folder);
    for (int index = 0; index < 36; index++) {
      ChunkPos pos = new ChunkPos(index % 6 - 3, index / 6 - 3);
      ChunkContent chunk = new ChunkContent(pos, 48, 32, "minecraft:plains");
      new TestChunkBuilder(chunk).layers(63, 63, pos.x() < 0 ? "water" : "stone");
      files.put(
          pos, ChunkNbtEncoder.of(chunk).putString("Status", pos.z() == -3 ? "noise" : "full"));
    }
    return new RegionFolder(folder, WorldEnvironment.OVERWORLD);
  }

  private SimServer serverWith(RegionFolder files, ChunkSource source, boolean generates) {
    return new SimServer(
        threading,
        List.of(
            new SimWorldSpec(
                "overworld",
                WorldEnvironment.OVERWORLD,
                source,
                Optional.of(files.path()),
                generates)));
  }

  @Test
  void withNoRegionsEachDimensionGetsOneOverItsFinishedChunks(@TempDir Path folder) {
    RegionFolder overworld = halfWater(folder.resolve("region"));
    RegionFolder end = new RegionFolder(folder.resolve("DIM1"), WorldEnvironment.END);
    ChunkPos island = new ChunkPos(90_000, -70_000);
    new RegionFileWriter(end.path())
        .put(
            TestChunkBuilder.empty(island, WorldEnvironment.END)
                .block(2, 60, 9, "end_stone")
                .chunk());
    SimServer server =
        new SimServer(
            threading,
            List.of(
                SimWorldSpec.imported(WorldEnvironment.OVERWORLD, overworld, overworld.path()),
                SimWorldSpec.imported(WorldEnvironment.END, end, end.path())));
    RtpTestFixture on = new RtpTestFixture(server, "cooldown: 0s");

    assertThat(new HashSet<>(on.landings(150).stream().map(BlockPos::chunk).toList()))
        .hasSize(15)
        .allMatch(chunk -> chunk.x() >= 0 && chunk.z() > -3);
    SimPlayer ada = server.join("ada");
    assertThat(on.ask(ada, "rtp end")).isEqualTo("rtp.landed");
    assertThat(ada.location())
        .isEqualTo(Location.standingIn("the_end", new BlockPos(1_440_002, 61, -1_119_991)));
  }

  @Test
  void whatTheFilesRejectIsNeverLoadedAndNothingIsGeneratedWhenThatIsAsked(@TempDir Path folder) {
    Set<ChunkPos> loaded = new HashSet<>();
    FlatChunkSource generator = new FlatChunkSource().painted(chunk -> loaded.add(chunk.pos()));
    SimServer server = serverWith(halfWater(folder), generator, true);

    new RtpTestFixture(server, "regions: {wild: {generated-only: true, shape: {radius: 500}}}")
        .fillQueues();

    assertThat(loaded)
        .isNotEmpty()
        .allMatch(at -> at.x() >= 0 && at.x() < 3 && Math.abs(at.z()) < 3);
  }

  @Test
  void landThatTheFilesLackIsGeneratedAndNeverTakenForBad(@TempDir Path empty) {
    RegionFolder files = new RegionFolder(empty, WorldEnvironment.OVERWORLD);
    RtpTestFixture on =
        new RtpTestFixture(
            serverWith(files, new FlatChunkSource(), true), RtpTestFixture.wild(SQUARE));

    assertThat(on.landings(20)).hasSize(20);
    assertThat(on.stats().openChunks()).isEqualTo(36);
  }

  @Test
  void theLiteProfileLearnsTheSameLandFromLoads(@TempDir Path folder) {
    RegionFolder files = halfWater(folder);
    RtpTestFixture on =
        new RtpTestFixture(
                serverWith(files, files, false),
                "regions: {wild: {cache: {backlog: 0, cold: 200}}}")
            .fillQueues();

    assertThat(on.stats().backlog()).isZero();
    assertThat(on.stats().openChunks()).isEqualTo(15);
  }

  @Test
  void badLandIsRememberedAcrossACrashAndAResizeAndUnfinishedLandIsNot(@TempDir Path folder) {
    RtpTestFixture first = surveyed(halfWater(folder));

    assertThat(openAtStart(first.server.crash(), "")).isEqualTo(36 - 15);
    assertThat(openAtStart(first.server.crash(), "regions: {wild: {shape: {radius: 900}}}"))
        .isEqualTo(36 - 15);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hazards: [ice]", "vertical: cave", "biomes: {deny: [desert]}"})
  void whatWasLearnedIsDroppedWhenTheRulesChange(String rule, @TempDir Path folder) {
    SimServer next = surveyed(halfWater(folder)).server.restart();

    assertThat(openAtStart(next, "regions: {wild: {" + rule + "}}")).isEqualTo(36);
    assertThat(next.database.recordsOfKind("rtp_bad_land")).isEmpty();
  }

  @Test
  void whatWasLearnedIsDroppedWhenAnImportedWorldChanges(@TempDir Path folder) {
    SimServer next = surveyed(halfWater(folder)).server.restart();
    new RegionFileWriter(folder).put(TestChunkBuilder.plain(new ChunkPos(-1, 0)).chunk());

    assertThat(openAtStart(next, "")).isEqualTo(36);
  }

  private RtpTestFixture surveyed(RegionFolder files) {
    RtpTestFixture on = new RtpTestFixture(serverWith(files, files, false), "").fillQueues();
    on.platform.tick(40);
    assertThat(on.stats().openChunks()).isEqualTo(15);
    return on;
  }

  /** How many chunks the region has before it has looked at any. */
  private static long openAtStart(SimServer server, String yaml) {
    server.platform.scheduler().reportTicksOf(Duration.ofSeconds(1));
    RtpTestFixture on = new RtpTestFixture(server, yaml);
    on.platform.tick(20);
    return on.stats().openChunks();
  }
}
