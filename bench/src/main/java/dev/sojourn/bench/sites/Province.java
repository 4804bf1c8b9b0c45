package dev.sojourn.bench.sites;

import dev.sojourn.bench.measure.Race;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.core.site.type.SiteTypeDefinition;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.Threading;
import dev.sojourn.testkit.sim.WorldSpec;
import dev.sojourn.testkit.site.SimSites;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A simulated server with a ledger of some size, and a player at each of some of its ruins. */
final class Province {
  static final int PLAYERS = 50;
  static final int CHUNK_EVENTS = 4000;
  static final int TICKS = 100;

  /** Blocks between two players' ruins, and between two of the other records. */
  private static final int APART = 256;

  private static final int CROWDED = 48;
  private static final int ROW = 320;

  private final SimSites sim;
  private final List<SimPlayer> players = new ArrayList<>();
  private final List<ChunkPos> recorded = new ArrayList<>();

  Province(SiteTypes types, int records) {
    List<SiteTypeDefinition> kinds =
        types.ids().stream().flatMap(id -> types.find(id).stream()).toList();
    FlatLand land = new FlatLand();
    sim =
        new SimSites(
            new SimServer(
                Threading.SINGLE, List.of(WorldSpec.generated(Environment.OVERWORLD, land))),
            types,
            1);
    Commit commit = sim.server().journal.begin();
    for (int n = 0; n < records - PLAYERS; n++) {
      BlockPos anchor = new BlockPos(n % ROW * CROWDED, FlatLand.FEET, APART + n / ROW * CROWDED);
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
          SimSites.ruin(kinds.get(n % kinds.size()).host().structures().getFirst(), n * APART, 0));
      SimPlayer player = sim.server().join("Player" + n).op();
      player.act(() -> player.protect(Duration.ofDays(365)));
      sim.walk(player, n * APART, 0);
      sim.ask(player, "site survey");
      players.add(player);
    }
  }

  /** Every player surveys their ruin and waits for the reply. */
  Race.Lap surveys() {
    return lap(this::calm, () -> allSay("site survey", "site.survey.found"));
  }

  /** Every player activates their ruin and waits for the reply. */
  Race.Lap activations() {
    return lap(this::calm, () -> allSay("site activate", "site.woke"));
  }

  /** Chunks that hold a record's anchor are loaded, watched, unwatched and unloaded. */
  Race.Lap chunkEvents() {
    Random random = new Random(2);
    SimPlayer watcher = players.getFirst();
    Events events = sim.platform().events();
    return lap(
        () -> {},
        () ->
            watcher.act(() -> {
              for (int sent = 0; sent < CHUNK_EVENTS; sent += 4) {
                ChunkPos chunk = recorded.get(random.nextInt(recorded.size()));
                events.publish(new StageEvent.ChunkLoaded("overworld", chunk));
                events.publish(new StageEvent.Watched(watcher, "overworld", chunk));
                events.publish(new StageEvent.Unwatched(watcher, "overworld", chunk));
                events.publish(new StageEvent.ChunkUnloaded("overworld", chunk));
              }
            }));
  }

  /** Whole ticks with that many sites active. A site that collapses is activated again. */
  Race.Lap ticks(int active) {
    return lap(() -> keepActive(active), () -> sim.platform().tick(TICKS));
  }

  /** How many guardians stand at all the sites now. */
  int guardians() {
    return sim.platform().mobs().all().size();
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
  private void calm() {
    keepActive(0);
    sim.platform().tick(Scheduler.TICKS_PER_SECOND);
  }

  private void allSay(String command, String answer) {
    players.forEach(player -> sim.type(player, command));
    sim.platform()
        .tickUntil(
            () -> players.stream().allMatch(player -> player.audience().keys().contains(answer)));
  }

  private Race.Lap lap(Runnable before, Runnable work) {
    return new Race.Lap() {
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
