package dev.sojourn.dungeons.script;

import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.dungeons.layout.TriggerMarker;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.RunProjection;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Scheduler;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Fires a run's tick scripts, and scans its trigger markers for members. */
public final class ScriptTriggerScanner implements RunProjection {
  private final LiveRun live;
  private final ScriptRunner scripts;
  private final GameTickCounter time;

  /** Who was in each sphere at its last scan. */
  private final Map<TriggerMarker, List<Player>> inside = new HashMap<>();

  public ScriptTriggerScanner(LiveRun live, ScriptRunner scripts, GameTickCounter time) {
    this.live = live;
    this.scripts = scripts;
    this.time = time;
  }

  @Override
  public void tick(DungeonRun run, List<Player> present) {
    if (!run.active() || present.isEmpty()) {
      inside.clear();
      return;
    }
    long age = time.now() - run.timeline().startedAt();
    if (run.inProgress() && age % Scheduler.TICKS_PER_SECOND == 0) {
      scripts.fireIfDue(
          live, new ScriptTrigger.Tick(), TriggerSource.at(present.getFirst().location().block()));
    }
    for (TriggerMarker marker : live.layout().triggerMarkers()) {
      // Locked triggers are not scanned, so a player already inside when one unlocks counts as
      // entering.
      if (age % marker.options().interval() == 0
          && !scripts.isLocked(live, marker.options().script())) {
        scan(marker, present)
            .forEach(player ->
                scripts.fireIfDue(
                    live, marker.options().script(), TriggerSource.by(player, marker.pos())));
      }
    }
  }

  /** Returns the players for whom the trigger fires. */
  private List<Player> scan(TriggerMarker marker, List<Player> present) {
    Location centre = Location.standingIn(live.world(), marker.pos());
    List<Player> now =
        present.stream()
            .filter(player -> player.location().distanceTo(centre) <= marker.options().radius())
            .filter(player ->
                !marker.options().lineOfSight()
                    || LineOfSightChecker.canSee(live.instance().world(), player, marker.pos()))
            .toList();
    List<Player> before = Objects.requireNonNullElse(inside.put(marker, now), List.of());
    return switch (marker.options().fireMode()) {
      case ON_ENTER -> now.stream().filter(player -> !before.contains(player)).toList();
      case WHILE_PRESENT -> now;
    };
  }
}
