package dev.sojourn.dungeons.script;

import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.RunEvent;
import dev.sojourn.dungeons.run.RunProjection;
import dev.sojourn.dungeons.state.ActiveHazard;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.gameplay.encounter.EncounterFactory;
import dev.sojourn.gameplay.encounter.MobLootDrop;
import dev.sojourn.gameplay.encounter.WaveEncounter;
import dev.sojourn.gameplay.loot.DatapackLootTable;
import dev.sojourn.gameplay.reward.RewardDefinition;
import dev.sojourn.platform.Player;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Ticks the encounters of a run's active hazards, stores their progress and pays their mobs' drops.
 */
public final class RunHazardTicker implements RunProjection {
  private final LiveRun run;
  private final RunRepository runs;
  private final EncounterFactory encounters;
  private final ScriptRunner scripts;
  private final ActionServices services;
  private final Map<String, WaveEncounter> fights = new HashMap<>();

  public RunHazardTicker(
      LiveRun run,
      RunRepository runs,
      EncounterFactory encounters,
      ScriptRunner scripts,
      ActionServices services) {
    this.run = run;
    this.runs = runs;
    this.encounters = encounters;
    this.scripts = scripts;
    this.services = services;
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
              payDrops(change, fight.takeDrops());
            });
      }
      case CLEARED -> {
        fight.close();
        fights.remove(id);
        runs.change(
            run.id(),
            change -> {
              change.updateProgress(progress -> progress.withoutHazard(id));
              payDrops(change, fight.takeDrops());
              onCleared(change, hazard);
            });
      }
    }
  }

  private void payDrops(RunTransaction change, List<MobLootDrop> drops) {
    for (MobLootDrop drop : drops) {
      DatapackLootTable table = run.dungeon().rewards().lootTables().get(drop.lootTable());
      if (table != null) {
        services.rewards().pay(change, drop.player(), drop.cause(), RewardDefinition.of(table));
      }
    }
  }

  /** Fires the hazard's scripts and, after the last hazard, offers powerups. */
  private void onCleared(RunTransaction change, ActiveHazard cleared) {
    boolean wasLast = change.run().progress().hazards().isEmpty();
    TriggerSource source = TriggerSource.at(cleared.fight().anchor());
    if (cleared.name().isPresent()) {
      scripts.fire(change, run, new ScriptTrigger.HazardCleared(cleared.name()), source);
    }
    if (wasLast) {
      new RunEvent.HazardCleared(change.run()).publishAfterCommit(change, services.events());
      scripts.fire(change, run, new ScriptTrigger.HazardCleared(Optional.empty()), source);
      if (change.run().inProgress()) {
        services
            .offers()
            .makeOffers(change, run.dungeon(), services.members().online(change.run()));
      }
    }
  }
}
