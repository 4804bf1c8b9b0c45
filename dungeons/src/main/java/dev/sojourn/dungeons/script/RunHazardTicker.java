package dev.sojourn.dungeons.script;

import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.RunProjection;
import dev.sojourn.dungeons.state.ActiveHazard;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.gameplay.encounter.EncounterFactory;
import dev.sojourn.gameplay.encounter.WaveEncounter;
import dev.sojourn.platform.Player;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Ticks the encounters of a run's active hazards, and stores their progress. */
public final class RunHazardTicker implements RunProjection {
  private final LiveRun run;
  private final RunRepository runRepository;
  private final EncounterFactory encounters;
  private final HazardOutcomeHandler hazardOutcomeHandler;
  private final Map<String, WaveEncounter> fights = new HashMap<>();

  public RunHazardTicker(
      LiveRun run,
      RunRepository runRepository,
      EncounterFactory encounters,
      HazardOutcomeHandler hazardOutcomeHandler) {
    this.run = run;
    this.runRepository = runRepository;
    this.encounters = encounters;
    this.hazardOutcomeHandler = hazardOutcomeHandler;
  }

  @Override
  public void tick(DungeonRun run, List<Player> present) {
    if (run.inProgress()) {
      new TreeMap<>(run.progress().hazards()).forEach((id, hazard) -> tick(id, hazard, present));
    } else {
      close();
    }
  }

  @Override
  public void close() {
    fights.values().forEach(WaveEncounter::close);
    fights.clear();
  }

  private void tick(String id, ActiveHazard hazard, List<Player> present) {
    WaveEncounter fight = fights.computeIfAbsent(id, unused -> encounters.open(hazard.fight()));
    switch (fight.tick(present)) {
      case UNCHANGED -> {}
      case PROGRESSED -> {
        ActiveHazard now = new ActiveHazard(hazard.name(), fight.state());
        runRepository.change(
            run.id(),
            runTransaction -> {
              runTransaction.updateProgress(progress -> progress.withHazard(id, now));
              hazardOutcomeHandler.payDrops(runTransaction, run, fight.takeDrops());
            });
      }
      case CLEARED -> {
        fight.close();
        fights.remove(id);
        runRepository.change(
            run.id(),
            runTransaction -> {
              runTransaction.updateProgress(progress -> progress.withoutHazard(id));
              hazardOutcomeHandler.payDrops(runTransaction, run, fight.takeDrops());
              hazardOutcomeHandler.onCleared(runTransaction, run, hazard);
            });
      }
    }
  }
}
