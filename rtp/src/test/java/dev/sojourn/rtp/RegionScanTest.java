package dev.sojourn.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimServer;
import dev.sojourn.common.sim.SimThreading;
import dev.sojourn.common.sim.SimWorldSpec;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSection;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.fixture.RegionFileWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(SimThreading.class)
record RegionScanTest(SimThreading threading) {
  /** Sixteen by sixteen chunks in four files. With no queues, only a scan looks at them. */
  private static final String CONFIG =
      "regions: {wild: {shape: {type: square, radius: 128}, cache: {hot: 0, cold: 0, backlog: 0}}}";

  private static void floodTheWest(ChunkContent chunk) {
    chunk.setSection(
        3,
        ChunkSection.filled(
            BlockState.of(chunk.pos().x() < 0 ? "water" : "stone"), "minecraft:plains"));
  }

  private RtpTestFixture onGeneratedLand() {
    return open(
        RtpTestFixture.serverOn(
            threading, new FlatChunkSource().painted(RegionScanTest::floodTheWest)));
  }

  private static RtpTestFixture open(SimServer server) {
    RtpTestFixture on = new RtpTestFixture(server, CONFIG);
    on.platform.tick(20);
    return on;
  }

  private static void finish(RtpTestFixture on, SimPlayer watcher) {
    on.platform.tickUntil(() -> watcher.audience().keys().contains("rtp.scan.state.finished"));
  }

  @Test
  void aScanOfFilesLoadsNoChunkAndItsLessonsLastUntilAReset(@TempDir Path folder) {
    RegionFileWriter writer = new RegionFileWriter(folder);
    for (ChunkPos pos : new ChunkPos(0, 0).around(2)) {
      ChunkContent chunk = new ChunkContent(pos, 48, 32, "minecraft:plains");
      floodTheWest(chunk);
      writer.put(chunk);
    }
    RegionFolder files = new RegionFolder(folder, WorldEnvironment.OVERWORLD);
    RtpTestFixture on =
        open(
            new SimServer(
                threading,
                List.of(SimWorldSpec.imported(WorldEnvironment.OVERWORLD, files, folder))));
    SimPlayer operator = on.server.join("op").op();
    on.platform.tick(5);
    int loads = on.world.loads();

    on.type(operator, "rtp scan start");
    finish(on, operator);

    assertThat(on.world.loads()).isEqualTo(loads);
    on.server.settle();
    RtpTestFixture after = open(on.server.crash());
    assertThat(after.stats().openChunks()).isEqualTo(15);
    assertThat(after.ask(after.server.join("op").op(), "rtp scan reset wild"))
        .isEqualTo("rtp.scan.done.reset");
    after.platform.tickUntil(() -> after.stats().openChunks() == 25);
    RtpTestFixture reset = open(after.server.restart());
    assertThat(reset.stats().openChunks()).isEqualTo(25);
    assertThat(reset.server.database.recordsOfKind("rtp_biome")).isEmpty();
  }

  @Test
  void aScanGoesOnFromItsBookmarkAfterACrashWithABarForOperatorsOnly() {
    RtpTestFixture on = onGeneratedLand();
    SimPlayer operator = on.server.join("op").op();
    on.ask(operator, "rtp scan start");
    on.platform.tickUntil(() -> operator.audience().bossBars().getFirst().progress() >= 0.5);
    on.server.settle();

    RtpTestFixture after = open(on.server.crash());
    SimPlayer again = after.server.join("op").op();
    SimPlayer ada = after.server.join("ada");
    after.platform.tick(10);

    assertThat(again.audience().bossBars()).singleElement().matches(bar -> bar.progress() >= 0.5);
    assertThat(ada.audience().bossBars()).isEmpty();
    finish(after, again);
    assertThat(again.audience().bossBars()).isEmpty();
    assertThat(after.stats().openChunks()).isEqualTo(128);
    assertThat(after.world.loads()).isLessThan(150);
    assertThat(after.world.tickets()).isZero();
  }

  @Test
  void aPausedScanStaysPausedThroughARestartAndACancelledOneIsGone() {
    RtpTestFixture on = onGeneratedLand();
    SimPlayer operator = on.server.join("op").op();
    assertThat(on.commands.complete(operator, "rtp scan "))
        .contains("start", "pause", "resume", "cancel", "reset");
    assertThat(on.ask(operator, "rtp scan pause")).isEqualTo("rtp.scan.state.idle");
    on.ask(operator, "rtp scan start");
    assertThat(on.ask(operator, "rtp scan start")).isEqualTo("rtp.scan.state.running");
    assertThat(on.ask(operator, "rtp scan pause")).isEqualTo("rtp.scan.done.pause");
    assertThat(operator.audience().bossBars()).isEmpty();

    RtpTestFixture after = open(on.server.restart());
    assertThat(after.world.loads()).isZero();
    SimPlayer again = after.server.join("op").op();
    assertThat(after.ask(again, "rtp scan resume")).isEqualTo("rtp.scan.done.resume");
    after.platform.tickUntil(() -> after.stats().openChunks() < 230);
    assertThat(after.ask(again, "rtp scan cancel")).isEqualTo("rtp.scan.done.cancel");

    RtpTestFixture last = open(after.server.restart());
    assertThat(last.ask(last.server.join("op").op(), "rtp scan resume"))
        .isEqualTo("rtp.scan.state.idle");
    assertThat(last.stats().openChunks()).isBetween(129L, 230L);
  }

  @Test
  void aScanWaitsWhileTicksRunLong() {
    RtpTestFixture on = onGeneratedLand();
    on.platform.scheduler().reportTicksOf(Duration.ofMillis(80));

    on.ask(on.server.join("op").op(), "rtp scan start");
    on.platform.tick(100);

    assertThat(on.stats().openChunks()).isEqualTo(256);
  }

  @Test
  void aResetIsDurableWhenItIsConfirmedAndNothingWritesTheOldLandBack() {
    for (int ticks = 0; ticks < 6; ticks++) {
      RtpTestFixture on = onGeneratedLand();
      SimPlayer operator = on.server.join("op").op();
      on.ask(operator, "rtp scan start");
      on.platform.tickUntil(() -> on.stats().openChunks() < 170);
      assertThat(on.server.database.recordsOfKind("rtp_bad_land")).isNotEmpty();

      on.type(operator, "rtp scan reset");
      on.platform.tickUntil(() -> operator.audience().keys().contains("rtp.scan.done.reset"));
      assertThat(on.server.database.recordsOfKind("rtp_bad_land")).isEmpty();
      on.platform.tick(ticks);

      assertThat(open(on.server.restart()).stats().openChunks()).isEqualTo(256);
    }
  }

  @Test
  void aReloadWhileTheStoreIsFailingLosesNothingAndOpensAsSoonAsItRecovers() {
    for (int ticks = 0; ticks < 8; ticks++) {
      RtpTestFixture on = onGeneratedLand();
      SimPlayer operator = on.server.join("op").op();
      on.ask(operator, "rtp scan start");
      on.ask(operator, "rtp scan pause");

      on.rtp.reload(on.read(CONFIG));
      on.platform.tick(ticks);
      on.server.database.setBroken(true);
      on.server.recordRepository.begin().submit();
      on.platform.tick(10 + ticks);
      on.server.database.setBroken(false);
      on.platform.tick(20);

      assertThat(on.ask(operator, "rtp scan resume")).isEqualTo("rtp.scan.done.resume");
    }
  }
}
