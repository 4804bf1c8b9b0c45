package dev.sojourn.core.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.Section;
import dev.sojourn.testkit.fixture.RegionWriter;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.Threading;
import dev.sojourn.testkit.sim.WorldSpec;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Threading.class)
record ScanTest(Threading threading) {
  /** Sixteen by sixteen chunks in four files. With no queues, only a scan looks at them. */
  private static final String CONFIG =
      "regions: {wild: {shape: {type: square, radius: 128}, cache: {hot: 0, cold: 0, backlog: 0}}}";

  private static void floodTheWest(ChunkContent chunk) {
    chunk.setSection(
        3,
        Section.filled(BlockState.of(chunk.pos().x() < 0 ? "water" : "stone"), "minecraft:plains"));
  }

  private Teleports onGeneratedLand() {
    return open(Teleports.serverOn(threading, new FlatLand().painted(ScanTest::floodTheWest)));
  }

  private static Teleports open(SimServer server) {
    Teleports on = new Teleports(server, CONFIG);
    on.platform.tick(20);
    return on;
  }

  private static void finish(Teleports on, SimPlayer watcher) {
    on.platform.tickUntil(() -> watcher.audience().keys().contains("rtp.scan.state.finished"));
  }

  @Test
  void aScanOfFilesLoadsNoChunkAndItsLessonsLastUntilAReset(@TempDir Path folder) {
    RegionWriter writer = new RegionWriter(folder);
    for (ChunkPos pos : new ChunkPos(0, 0).around(2)) {
      ChunkContent chunk = new ChunkContent(pos, 48, 32, "minecraft:plains");
      floodTheWest(chunk);
      writer.put(chunk);
    }
    RegionFolder files = new RegionFolder(folder, Environment.OVERWORLD);
    Teleports on =
        open(
            new SimServer(
                threading, List.of(WorldSpec.imported(Environment.OVERWORLD, files, folder))));
    SimPlayer operator = on.server.join("op").op();
    on.platform.tick(5);
    int loads = on.world.loads();

    on.type(operator, "rtp scan start");
    finish(on, operator);

    assertThat(on.world.loads()).isEqualTo(loads);
    on.server.settle();
    Teleports after = open(on.server.crash());
    assertThat(after.stock().openChunks()).isEqualTo(15);
    assertThat(after.ask(after.server.join("op").op(), "rtp scan reset wild"))
        .isEqualTo("rtp.scan.done.reset");
    after.platform.tickUntil(() -> after.stock().openChunks() == 25);
    Teleports reset = open(after.server.restart());
    assertThat(reset.stock().openChunks()).isEqualTo(25);
    assertThat(reset.server.database.recordsOfKind("rtp_biome")).isEmpty();
  }

  @Test
  void aScanGoesOnFromItsBookmarkAfterACrashWithABarForOperatorsOnly() {
    Teleports on = onGeneratedLand();
    SimPlayer operator = on.server.join("op").op();
    on.ask(operator, "rtp scan start");
    on.platform.tickUntil(() -> operator.audience().bossBars().getFirst().progress() >= 0.5);
    on.server.settle();

    Teleports after = open(on.server.crash());
    SimPlayer again = after.server.join("op").op();
    SimPlayer ada = after.server.join("ada");
    after.platform.tick(10);

    assertThat(again.audience().bossBars()).singleElement().matches(bar -> bar.progress() >= 0.5);
    assertThat(ada.audience().bossBars()).isEmpty();
    finish(after, again);
    assertThat(again.audience().bossBars()).isEmpty();
    assertThat(after.stock().openChunks()).isEqualTo(128);
    assertThat(after.world.loads()).isLessThan(150);
    assertThat(after.world.tickets()).isZero();
  }

  @Test
  void aPausedScanStaysPausedThroughARestartAndACancelledOneIsGone() {
    Teleports on = onGeneratedLand();
    SimPlayer operator = on.server.join("op").op();
    assertThat(on.commands.complete(operator, "rtp scan "))
        .contains("start", "pause", "resume", "cancel", "reset");
    assertThat(on.ask(operator, "rtp scan pause")).isEqualTo("rtp.scan.state.idle");
    on.ask(operator, "rtp scan start");
    assertThat(on.ask(operator, "rtp scan start")).isEqualTo("rtp.scan.state.running");
    assertThat(on.ask(operator, "rtp scan pause")).isEqualTo("rtp.scan.done.pause");
    assertThat(operator.audience().bossBars()).isEmpty();

    Teleports after = open(on.server.restart());
    assertThat(after.world.loads()).isZero();
    SimPlayer again = after.server.join("op").op();
    assertThat(after.ask(again, "rtp scan resume")).isEqualTo("rtp.scan.done.resume");
    after.platform.tickUntil(() -> after.stock().openChunks() < 230);
    assertThat(after.ask(again, "rtp scan cancel")).isEqualTo("rtp.scan.done.cancel");

    Teleports last = open(after.server.restart());
    assertThat(last.ask(last.server.join("op").op(), "rtp scan resume"))
        .isEqualTo("rtp.scan.state.idle");
    assertThat(last.stock().openChunks()).isBetween(129L, 230L);
  }

  @Test
  void aScanWaitsWhileTicksRunLong() {
    Teleports on = onGeneratedLand();
    on.platform.scheduler().reportTicksOf(Duration.ofMillis(80));

    on.ask(on.server.join("op").op(), "rtp scan start");
    on.platform.tick(100);

    assertThat(on.stock().openChunks()).isEqualTo(256);
  }

  @Test
  void aResetIsDurableWhenItIsConfirmedAndNothingWritesTheOldLandBack() {
    for (int ticks = 0; ticks < 6; ticks++) {
      Teleports on = onGeneratedLand();
      SimPlayer operator = on.server.join("op").op();
      on.ask(operator, "rtp scan start");
      on.platform.tickUntil(() -> on.stock().openChunks() < 170);
      assertThat(on.server.database.recordsOfKind("rtp_bad_land")).isNotEmpty();

      on.type(operator, "rtp scan reset");
      on.platform.tickUntil(() -> operator.audience().keys().contains("rtp.scan.done.reset"));
      assertThat(on.server.database.recordsOfKind("rtp_bad_land")).isEmpty();
      on.platform.tick(ticks);

      assertThat(open(on.server.restart()).stock().openChunks()).isEqualTo(256);
    }
  }

  @Test
  void aReloadWhileTheStoreIsFailingLosesNothingAndOpensAsSoonAsItRecovers() {
    for (int ticks = 0; ticks < 8; ticks++) {
      Teleports on = onGeneratedLand();
      SimPlayer operator = on.server.join("op").op();
      on.ask(operator, "rtp scan start");
      on.ask(operator, "rtp scan pause");

      on.rtp.reload(on.read(CONFIG));
      on.platform.tick(ticks);
      on.server.database.setBroken(true);
      on.server.journal.begin().submit();
      on.platform.tick(10 + ticks);
      on.server.database.setBroken(false);
      on.platform.tick(20);

      assertThat(on.ask(operator, "rtp scan resume")).isEqualTo("rtp.scan.done.resume");
    }
  }
}
