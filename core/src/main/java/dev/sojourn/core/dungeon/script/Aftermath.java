package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.offer.Offers;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Hazard;
import dev.sojourn.core.platform.Events;
import java.util.Optional;

/** What comes of clearing a hazard: its scripts and, after the last one, an offer. */
public final class Aftermath {
  private final Scripts scripts;
  private final Offers offers;
  private final Attendance attendance;
  private final Events events;

  public Aftermath(Scripts scripts, Offers offers, Attendance attendance, Events events) {
    this.scripts = scripts;
    this.offers = offers;
    this.attendance = attendance;
    this.events = events;
  }

  void follow(Change change, Run run, Hazard cleared) {
    boolean wasLast = change.session().progress().hazards().isEmpty();
    Cue cue = Cue.at(cleared.fight().anchor());
    if (cleared.name().isPresent()) {
      scripts.fire(change, run, new Trigger.HazardCleared(cleared.name()), cue);
    }
    if (wasLast) {
      new RunEvent.HazardCleared(change.session()).follow(change, events);
      scripts.fire(change, run, new Trigger.HazardCleared(Optional.empty()), cue);
      if (change.session().contested()) {
        offers.make(change, run.dungeon(), attendance.online(change.session()));
      }
    }
  }
}
