package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.run.Projection;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Hazard;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.encounter.Encounter;
import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.platform.Player;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Ticks the encounters of a run's active hazards, and stores their progress. */
public final class Hazards implements Projection {
  private final Run run;
  private final Sessions sessions;
  private final Encounters encounters;
  private final Aftermath aftermath;
  private final Map<String, Encounter> fights = new HashMap<>();

  public Hazards(Run run, Sessions sessions, Encounters encounters, Aftermath aftermath) {
    this.run = run;
    this.sessions = sessions;
    this.encounters = encounters;
    this.aftermath = aftermath;
  }

  @Override
  public void tick(Session session, List<Player> present) {
    if (session.contested()) {
      new TreeMap<>(session.progress().hazards())
          .forEach((id, hazard) -> tick(id, hazard, present));
    } else {
      close();
    }
  }

  @Override
  public void close() {
    fights.values().forEach(Encounter::close);
    fights.clear();
  }

  private void tick(String id, Hazard hazard, List<Player> present) {
    Encounter fight = fights.computeIfAbsent(id, unused -> encounters.open(hazard.fight()));
    switch (fight.tick(present)) {
      case UNCHANGED -> {}
      case PROGRESSED -> {
        Hazard now = new Hazard(hazard.name(), fight.state());
        sessions.change(
            run.id(),
            change -> {
              change.advance(progress -> progress.withHazard(id, now));
              aftermath.payDrops(change, run, fight.takeDrops());
            });
      }
      case CLEARED -> {
        fight.close();
        fights.remove(id);
        sessions.change(
            run.id(),
            change -> {
              change.advance(progress -> progress.withoutHazard(id));
              aftermath.payDrops(change, run, fight.takeDrops());
              aftermath.follow(change, run, hazard);
            });
      }
    }
  }
}
