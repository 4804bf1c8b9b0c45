package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.layout.Tripwire;
import dev.sojourn.core.dungeon.run.Projection;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.GameTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Fires a run's tick scripts, and scans its trigger markers for members. */
public final class Triggers implements Projection {
  private final Run run;
  private final Prompter prompter;
  private final Sight sight;
  private final GameTime time;

  /** Who was in each sphere at its last scan. */
  private final Map<Tripwire, List<Player>> inside = new HashMap<>();

  public Triggers(Run run, Prompter prompter, Sight sight, GameTime time) {
    this.run = run;
    this.prompter = prompter;
    this.sight = sight;
    this.time = time;
  }

  @Override
  public void tick(Session session, List<Player> present) {
    if (!session.active() || present.isEmpty()) {
      inside.clear();
      return;
    }
    long age = time.now() - session.timeline().startedAt();
    if (session.contested() && age % Scheduler.TICKS_PER_SECOND == 0) {
      prompter.fire(run, new Trigger.Tick(), Cue.at(present.getFirst().location().block()));
    }
    for (Tripwire wire : run.blueprint().tripwires()) {
      // Locked triggers are not scanned, so a player already inside when one unlocks counts as
      // entering.
      if (age % wire.options().interval() == 0
          && !prompter.isLocked(run, wire.options().script())) {
        scan(wire, present)
            .forEach(
                player -> prompter.fire(run, wire.options().script(), Cue.by(player, wire.pos())));
      }
    }
  }

  /** Returns the players for whom the trigger fires. */
  private List<Player> scan(Tripwire wire, List<Player> present) {
    Location centre = Location.standingIn(Scenery.VOID_WORLD, wire.pos());
    List<Player> now =
        present.stream()
            .filter(player -> player.location().distanceTo(centre) <= wire.options().radius())
            .filter(player -> !wire.options().lineOfSight() || sight.reaches(player, wire.pos()))
            .toList();
    List<Player> before = Objects.requireNonNullElse(inside.put(wire, now), List.of());
    return switch (wire.options().when()) {
      case ON_ENTER -> now.stream().filter(player -> !before.contains(player)).toList();
      case WHILE_PRESENT -> now;
    };
  }
}
