package dev.sojourn.core.rtp.plugin;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.Section;
import dev.sojourn.testkit.fixture.RegionWriter;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimHost;
import dev.sojourn.testkit.sim.SimHost.BlockingLoad;
import dev.sojourn.testkit.sim.WorldSpec;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Teleport where every load stops the tick, as on Spigot. */
class BlockingLoadsTest {
  private static final WorldSpec PLAIN = WorldSpec.generated(Environment.OVERWORLD, new FlatLand());

  @TempDir Path folder;

  @Test
  void quickLoadsComeTwoToATickAtMost() {
    Hosted server = new Hosted(SimHost.Kind.SPIGOT, folder, PLAIN).start("");
    server.platform.tick(100);

    assertThat(
            server.host.blockingLoads().stream()
                .collect(groupingBy(BlockingLoad::tick, counting()))
                .values())
        .contains(2L)
        .allMatch(loads -> loads <= 2);
  }

  @Test
  void slowLoadsTakeAFifthOfTheTimeAndTheFirstPlayerStillLands() {
    Hosted server = new Hosted(SimHost.Kind.SPIGOT, folder, PLAIN);
    server.host.setLoadTime(Duration.ofMillis(100));

    assertThat(server.ask(server.start("").join("ada"), "rtp")).isEqualTo("rtp.landed");

    List<BlockingLoad> loads = server.host.blockingLoads();
    assertThat(loads).hasSizeGreaterThan(9);
    for (int next = 1; next < loads.size(); next++) {
      assertThat(loads.get(next).tick() - loads.get(next - 1).tick()).isGreaterThanOrEqualTo(10);
    }
  }

  @Test
  void aChunkThatTheFilesRejectIsLoadedOnlyAsALandingsNeighbour() {
    ChunkPos island = new ChunkPos(102, -3);
    Section sea = Section.filled(BlockState.of("water"), "minecraft:plains");
    FlatLand land =
        new FlatLand()
            .painted(chunk -> {
              if (!chunk.pos().equals(island)) {
                chunk.setSection(FlatLand.FEET >> 4, sea);
              }
            });
    RegionWriter files = new RegionWriter(folder.resolve("region"));
    new ChunkPos(100, 0).around(5).forEach(chunk -> files.put(land.read(chunk).orElseThrow()));
    WorldSpec world =
        new WorldSpec("world", Environment.OVERWORLD, land, Optional.of(files.folder()), true);
    Hosted server = new Hosted(SimHost.Kind.SPIGOT, folder, world);
    server.start(Hosted.wild("shape: {center: [1600, 0], radius: 80}"));

    assertThat(server.ask(server.join("ada"), "rtp")).isEqualTo("rtp.landed");

    assertThat(server.host.blockingLoads())
        .extracting(BlockingLoad::chunk)
        .contains(island)
        .isSubsetOf(island.around(1));
  }

  @Test
  void aLoadThatNobodyWantsAnyMoreNeverStopsTheTick() {
    Hosted server = new Hosted(SimHost.Kind.SPIGOT, folder, PLAIN);
    server.host.setLoadTime(Duration.ofMillis(100));
    server.start("").platform.tickUntil(() -> !server.host.blockingLoads().isEmpty());

    server.disable();
    server.platform.tick(200);

    assertThat(server.host.blockingLoads()).hasSize(1);
  }
}
