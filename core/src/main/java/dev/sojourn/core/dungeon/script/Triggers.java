package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Script;
import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.layout.Tripwire;
import dev.sojourn.core.dungeon.run.Projection;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.formats.block.BlockPos;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Fires the scripts of a run that wait for a place or for the clock. */
public final class Triggers implements Projection {
  private final Run run;
  private final Sessions sessions;
  private final Scripts scripts;
  private final Sight sight;
  private final GameTime time;

  /** Who was in each sphere at its last scan. */
  private final Map<Tripwire, Set<UUID>> inside = new HashMap<>();

  public Triggers(Run run, Sessions sessions, Scripts scripts, Sight sight, GameTime time) {
    this.run = run;
    this.sessions = sessions;
    this.scripts = scripts;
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
      fire(new Trigger.Tick(), script -> true, present.getFirst().location().block());
    }
    for (Tripwire wire : run.blueprint().tripwires()) {
      if (age % wire.options().interval() == 0 && isTripped(wire, present)) {
        fire(new Trigger.AreaEntered(), s -> s.id().equals(wire.options().script()), wire.pos());
      }
    }
  }

  private boolean isTripped(Tripwire wire, List<Player> present) {
    Location centre = Location.standingIn(Scenery.VOID_WORLD, wire.pos());
    Set<UUID> now =
        present.stream()
            .filter(player -> player.location().distanceTo(centre) <= wire.options().radius())
            .filter(player -> !wire.options().lineOfSight() || sight.reaches(player, wire.pos()))
            .map(Player::id)
            .collect(Collectors.toSet());
    Set<UUID> before = Objects.requireNonNullElse(inside.put(wire, now), Set.of());
    return switch (wire.options().when()) {
      case ON_ENTER -> !before.containsAll(now);
      case WHILE_PRESENT -> !now.isEmpty();
    };
  }

  /** Nothing is committed unless a script is due. */
  private void fire(Trigger trigger, Predicate<Script> wanted, BlockPos cue) {
    Session session = sessions.find(run.id()).orElseThrow();
    List<Script> due =
        scripts.due(run, session, trigger, time.now()).stream().filter(wanted).toList();
    if (!due.isEmpty()) {
      sessions.change(run.id(), change -> due.forEach(s -> scripts.play(change, run, s, cue)));
    }
  }
}
