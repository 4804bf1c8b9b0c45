package dev.sojourn.core.dungeon;

import dev.sojourn.core.dungeon.ending.Deadlines;
import dev.sojourn.core.dungeon.entry.Overture;
import dev.sojourn.core.dungeon.gate.Gates;
import dev.sojourn.core.dungeon.portal.ReturnPortals;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.Furnishings;
import dev.sojourn.core.dungeon.run.Projection;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.script.Aftermath;
import dev.sojourn.core.dungeon.script.Checkpoints;
import dev.sojourn.core.dungeon.script.Hazards;
import dev.sojourn.core.dungeon.script.Sight;
import dev.sojourn.core.dungeon.script.Summons;
import dev.sojourn.core.dungeon.script.Triggers;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.GameTime;
import java.util.List;

/** Starts a new or resumed run by creating its projections and registering it to be ticked. */
record Launcher(Groundwork base, PlayParts play, ExitParts exits, Overture overture) {

  void launch(Run run) {
    DungeonPorts ports = base.ports();
    Sessions sessions = base.sessions();
    Attendance attendance = base.attendance();
    GameTime time = base.records().time();
    SafetyRule rule = SafetyRule.standard();
    Sight sight = new Sight(ports.worlds().find(Scenery.VOID_WORLD).orElseThrow(), rule);
    Aftermath aftermath =
        new Aftermath(play.scripts(), play.offers(), attendance, base.payroll(), ports.events());
    List<Projection> projections =
        List.of(
            (session, present) -> base.ranking().watch(session, present),
            new Deadlines(run, sessions, attendance, exits.endings(), time),
            overture.before(run, new Triggers(run, play.prompter(), sight, time)),
            new Checkpoints(run, sessions, attendance, rule),
            new Summons(run, sessions, base.records().accounts()),
            play.chests().furnish(run),
            new Hazards(run, sessions, ports.encounters(), aftermath),
            new Furnishings(run, ports.props()),
            new Gates(run, ports.scenery(), ports.props(), time),
            new ReturnPortals(run, ports.props(), exits.departures()));
    base.runs().add(run, projections);
  }
}
