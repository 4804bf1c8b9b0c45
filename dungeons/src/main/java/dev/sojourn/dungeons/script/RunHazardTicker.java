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
  private final RunRepository runs;
  private final EncounterFactory encounters;
  private final HazardOutcomeHandler outcomes;
  private final Map<String, WaveEncounter> fights = new HashMap<>();

  public RunHazardTicker(
      LiveRun run, RunRepository runs, EncounterFactory encounters, HazardOutcomeHandler outcomes) {
    this.run = run;
    this.runs = runs;
    this.encounters = encounters;
    this.outcomes = outcomes;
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
        runs.change(
            run.id(),
            change -> {
              change.updateProgress(progress -> progress.withHazard(id, now));
              outcomes.payDrops(change, run, fight.takeDrops());
            });
      }
      case CLEARED -> {
        fight.close();
        fights.remove(id);
        runs.change(
            run.id(),
            change -> {
              change.updateProgress(progress -> progress.withoutHazard(id));
              outcomes.payDrops(change, run, fight.takeDrops());
              outcomes.onCleared(change, run, hazard);
            });
      }
    }
  }
}
