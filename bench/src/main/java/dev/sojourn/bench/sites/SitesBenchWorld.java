package dev.sojourn.bench.sites;

import dev.sojourn.bench.measure.InterleavedTimer.Workload;
import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimThreading;
import dev.sojourn.common.sim.SimWorldSpec;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.gameplay.sim.SimGameServer;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.game.GameplayEvent;
import dev.sojourn.sites.ledger.SiteCoordinate;
import dev.sojourn.sites.sim.SimSiteService;
import dev.sojourn.sites.type.SiteTypeDefinition;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A simulated server with a ledger of some size, and a player at each of some of its ruins. */
final class SitesBenchWorld {
  static final int PLAYERS = 50;
  static final int CHUNK_EVENTS = 4000;
  static final int TICKS = 100;

  /** Blocks between two players' ruins, and between two of the other records. */
  private static final int RUIN_SPACING = 256;

  private static final int RECORD_SPACING = 48;
  private static final int ROW = 320;

  private final SimSiteService sim;
  private final List<SimPlayer> players = new ArrayList<>();
  private final List<ChunkPos> recorded = new ArrayList<>();

  SitesBenchWorld(SiteTypeRegistry types, int records) {
    List<SiteTypeDefinition> kinds =
        types.ids().stream().flatMap(id -> types.find(id).stream()).toList();
    FlatChunkSource land = new FlatChunkSource();
    sim =
        new SimSiteService(
            new SimGameServer(
                SimThreading.SINGLE,
                List.of(SimWorldSpec.generated(WorldEnvironment.OVERWORLD, land))),
            types,
            1);
    Commit commit = sim.server().recordRepository.begin();
    for (int n = 0; n < records - PLAYERS; n++) {
      BlockPos anchor =
          new BlockPos(
              n % ROW * RECORD_SPACING,
              FlatChunkSource.FEET,
              RUIN_SPACING + n / ROW * RECORD_SPACING);
      sim.ledger()
          .discover(
              commit,
              new SiteCoordinate("overworld", anchor),
              kinds.get(n % kinds.size()),
              "host " + n,
              "minecraft:plains");
      recorded.add(anchor.chunk());
    }
    commit.submit();
    Collections.shuffle(recorded, new Random(1));
    for (int n = 0; n < PLAYERS; n++) {
      land.with(
          SimSiteService.ruin(
              kinds.get(n % kinds.size()).host().structures().getFirst(), n * RUIN_SPACING, 0));
      SimPlayer player = sim.server().join("Player" + n).op();
      player.runOnThread(() -> player.protect(Duration.ofDays(365)));
      sim.walk(player, n * RUIN_SPACING, 0);
      sim.ask(player, "site survey");
      players.add(player);
    }
  }

  /** Every player surveys their ruin and waits for the reply. */
  Workload surveys() {
    return workload(this::endAllSites, () -> allRunCommand("site survey", "site.survey.found"));
  }

  /** Every player activates their ruin and waits for the reply. */
  Workload activations() {
    return workload(this::endAllSites, () -> allRunCommand("site activate", "site.woke"));
  }

  /** Chunks that hold a record's anchor are loaded, watched, unwatched and unloaded. */
  Workload chunkEvents() {
    Random random = new Random(2);
    SimPlayer watcher = players.getFirst();
    EventBus events = sim.platform().events();
    return workload(
        () -> {},
        () ->
            watcher.runOnThread(() -> {
              for (int sent = 0; sent < CHUNK_EVENTS; sent += 4) {
                ChunkPos chunk = recorded.get(random.nextInt(recorded.size()));
                events.publish(new GameplayEvent.ChunkLoaded("overworld", chunk));
                events.publish(new GameplayEvent.ChunkSent(watcher, "overworld", chunk));
                events.publish(new GameplayEvent.ChunkForgotten(watcher, "overworld", chunk));
                events.publish(new GameplayEvent.ChunkUnloaded("overworld", chunk));
              }
            }));
  }

  /** Whole ticks with that many sites active. A site that collapses is activated again. */
  Workload ticks(int active) {
    return workload(() -> keepActive(active), () -> sim.platform().tick(TICKS));
  }

  /** How many guardians stand at all the sites now. */
  int guardians() {
    return sim.platform().entities().all().size();
  }

  private void keepActive(int active) {
    for (int n = 0; n < PLAYERS; n++) {
      SimPlayer player = players.get(n);
      boolean holds = sim.registry().heldBy(player.id()).isPresent();
      if (n < active && !holds) {
        sim.type(player, "site reset");
        sim.type(player, "site activate");
      } else if (n >= active && holds) {
        sim.type(player, "site retreat");
      }
      player.audience().clear();
    }
    if (sim.registry().all().size() != active) {
      throw new IllegalStateException("Not " + active + " sites are active");
    }
  }

  /** Ends every activation, and waits a second to stay under the command rate limit. */
  private void endAllSites() {
    keepActive(0);
    sim.platform().tick(Scheduler.TICKS_PER_SECOND);
  }

  private void allRunCommand(String command, String answer) {
    players.forEach(player -> sim.type(player, command));
    sim.platform()
        .tickUntil(
            () -> players.stream().allMatch(player -> player.audience().keys().contains(answer)));
  }

  private Workload workload(Runnable before, Runnable work) {
    return new Workload() {
      @Override
      public void prepare() {
        before.run();
      }

      @Override
      public long run() {
        work.run();
        return sim.ledger().size();
      }
    };
  }
}
