package dev.sojourn.engine.simulation;

import dev.sojourn.common.player.PlayerData;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimServer;
import dev.sojourn.common.storage.RecordKind;
import java.util.Map;
import java.util.TreeMap;

/**
 * Statistics that the {@link CommitAuditor} must see in the commit that next saves the player. They
 * are part of the saved player, unless the host saves that.
 */
record CommittedStatistics(Map<String, Long> statistics) {
  static final String NAME = "simulated_statistics";

  private static final RecordKind<CommittedStatistics> KIND =
      RecordKind.json(NAME, CommittedStatistics.class);

  static void add(SimServer server, SimPlayer player, String statistic, long amount) {
    if (server.hostSaves.isEmpty()) {
      player.body().addStatistic(statistic, amount);
      return;
    }
    PlayerData data = server.playerDataService.of(player);
    data.withNextStateSave(commit -> {
      Map<String, Long> sums =
          new TreeMap<>(data.get(KIND).map(CommittedStatistics::statistics).orElse(Map.of()));
      sums.merge(statistic, amount, Long::sum);
      data.put(commit, KIND, new CommittedStatistics(sums));
    });
  }
}
