package dev.sojourn.sites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.SimDatabase;
import dev.sojourn.common.sim.SimPlatform;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.sites.ledger.DiscoveredSiteRecord;
import dev.sojourn.sites.ledger.SiteCoordinate;
import dev.sojourn.sites.ledger.SiteLifecycle;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.SiteCheckpoint;
import dev.sojourn.sites.runtime.SiteRuntimeRegistry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class SiteServicePropertyTest {
  private static final List<String> NAMES = List.of("Ada", "Bob", "Cy");
  private static final List<BlockPos> RUINS =
      List.of(SiteTestBase.NEAR, SiteTestBase.NEIGHBOUR, SiteTestBase.FAR);

  private enum Action {
    SURVEY,
    WAKE,
    ACTIVATE,
    WORK,
    WANDER,
    QUIT,
    DIE,
    RETREAT,
    RESET,
    WAIT,
    CRASH,
    RESTART
  }

  /** Activations and work come more often, so that the games reach every ending. */
  private static final List<Action> ACTIONS =
      Stream.concat(
              Stream.of(Action.values()),
              Stream.of(Action.WAKE, Action.WAKE, Action.WORK, Action.WORK, Action.WORK))
          .toList();

  @Property(tries = 20, seed = "5")
  @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
  void indexesLedgerAndRewardsAlwaysAgree(@ForAll long seed) {
    Random random = new Random(seed);
    Game game = new Game();
    for (int turn = 0; turn < 80; turn++) {
      game.play(pick(ACTIONS, random), pick(NAMES, random), pick(RUINS, random));
      game.tick(random.nextInt(3));
      game.checkIndexesAgainstLedger();
      game.checkStore();
    }
    game.checkRewards();
    // The checks prove nothing unless each kind of ending has paid at least once.
    Statistics.coverage(lessons ->
        List.of(8, 4, 2).forEach(points -> lessons.check(points).count(times -> times > 0)));
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static final class Game extends SiteTestBase {
    private final Set<RecordKey> recorded = new HashSet<>();
    private final List<SimPlayer> connections = new ArrayList<>();

    Game() {
      changeType(
          "/runtime/stability/decay",
          "120",
          "/recovery/renews_after",
          "'20s'",
          "/runtime/phases/onset",
          "{'pulse': '3s', 'rest': '30s', 'waves': [{'entries': [{'entity': 'zombie'}]}]}");
      party(player("Ada"), player("Bob"));
    }

    void play(Action action, String name, BlockPos ruin) {
      SimPlayer player = player(name);
      switch (action) {
        case SURVEY -> {
          walk(player, ruin.plus(0, 0, 9));
          sim.type(player, "site survey");
        }
        case WAKE -> {
          walk(player, ruin);
          sim.type(player, "site survey");
          tick(6);
          sim.type(player, "site activate");
        }
        case ACTIVATE -> sim.type(player, "site activate");
        case WORK ->
            sim.registry()
                .heldBy(player.id())
                .ifPresent(site -> {
                  walk(player, site.openNodes().getFirst().at());
                  tick(18);
                });
        case WANDER -> walk(player, ruin.plus(0, 0, 70));
        case QUIT -> player.quit();
        case DIE -> {
          player.die();
          player.respawn();
        }
        case RETREAT -> sim.type(player, "site retreat");
        case RESET -> sim.type(player.op(), "site reset");
        case WAIT -> tick(MINUTE / 2);
        case CRASH -> sim.crash();
        case RESTART -> sim.restart();
      }
    }

    void checkIndexesAgainstLedger() {
      Set<SiteCoordinate> active = new HashSet<>();
      Map<Long, Set<SiteCoordinate>> chunks = new HashMap<>();
      Map<UUID, SiteCoordinate> siteByMember = new HashMap<>();
      for (DiscoveredSiteRecord record : sim.ledger().page(0, sim.ledger().size())) {
        assertThat(RUINS).contains(record.coordinate().anchor());
        if (record.lifecycle() == SiteLifecycle.ACTIVE) {
          ActiveSiteRuntime site = sim.registry().at(record.coordinate()).orElseThrow();
          assertThat(site.setup().ref()).isEqualTo(record.ref());
          active.add(record.coordinate());
          record
              .coveredChunkKeys()
              .forEach(key -> assertThat(chunks.put(key, Set.of(record.coordinate()))).isNull());
          site.members()
              .members()
              .forEach(id -> assertThat(siteByMember.put(id, record.coordinate())).isNull());
        }
      }
      assertThat(sim.registry().indexes())
          .isEqualTo(new SiteRuntimeRegistry.Indexes(active, chunks, siteByMember));
      for (String name : NAMES) {
        UUID id = SimPlatform.idOf(name);
        assertThat(sim.server().activities.of(id).isPresent())
            .isEqualTo(siteByMember.containsKey(id));
      }
      if (active.isEmpty()) {
        assertThat(sim.platform().worlds().main().temporaryBlockHandles()).isZero();
        assertThat(sim.platform().entities().all()).isEmpty();
      }
    }

    /**
     * What a crash would leave: no record lost, a checkpoint for each active one, and no early pay.
     */
    void checkStore() {
      SimDatabase database = sim.server().database;
      Map<RecordKey, RecordBytes> ledger = database.recordsOfKind("site");
      assertThat(ledger.keySet().containsAll(recorded)).isTrue();
      recorded.addAll(ledger.keySet());
      Map<RecordKey, RecordBytes> checkpoints = database.recordsOfKind(SiteCheckpoint.KIND.name());
      assertThat(checkpoints.keySet().stream().map(RecordKey::id))
          .containsExactlyInAnyOrderElementsOf(
              ledger.entrySet().stream()
                  .filter(row -> row.getValue().toString().contains("ACTIVE"))
                  .map(row -> row.getKey().id())
                  .toList());
      List<String> paid =
          database.recordsOfKind("reward").keySet().stream().map(RecordKey::id).toList();
      assertThat(checkpoints.values())
          .map(SiteCheckpoint.KIND.decode())
          .noneMatch(open -> paid.contains(open.setup().rewardKey("main")));
      assertThat(database.setAside()).isEmpty();
    }

    /** A lesson's points say how its activation ended, and so what else the player must have. */
    void checkRewards() {
      NAMES.forEach(name -> sim.type(player(name), "site retreat"));
      awaitEnding();
      for (String name : NAMES) {
        SimPlayer player = player(name);
        Collection<Integer> points = lessons(player.id()).values();
        points.forEach(lesson -> Statistics.collect(lesson));
        int completed = Collections.frequency(points, 8);
        assertThat(coins(player))
            .isEqualTo(100L * completed + 2L * Collections.frequency(points, 4));
        assertThat(relics(player)).hasSize(completed + Collections.frequency(points, 2));
        long told =
            connections.stream()
                .filter(past -> past.name().equals(name))
                .flatMap(past -> past.audience().keys().stream())
                .filter("site.ending.completed"::equals)
                .count();
        assertThat(told).isLessThanOrEqualTo(completed);
      }
    }

    private SimPlayer player(String name) {
      return sim.platform()
          .players()
          .named(name)
          .map(SimPlayer.class::cast)
          .orElseGet(() -> {
            connections.add(join(name));
            return connections.getLast();
          });
    }
  }
}
