package dev.sojourn.core.dungeon;

import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.kit.Lockers;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.Landing;
import dev.sojourn.core.dungeon.run.Payroll;
import dev.sojourn.core.dungeon.run.Ranking;
import dev.sojourn.core.dungeon.run.Runs;
import dev.sojourn.core.dungeon.run.Victories;
import dev.sojourn.core.dungeon.session.Aggregate;
import dev.sojourn.core.dungeon.session.BestTimes;
import dev.sojourn.core.dungeon.session.Clears;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.stage.Scenery;

/** The state of the runs, and the services that entering, playing and leaving all depend on. */
record Groundwork(
    DungeonPorts ports,
    DungeonRecords records,
    Definitions definitions,
    Sessions sessions,
    Attendance attendance,
    Runs runs,
    Landing landing,
    Lockers lockers,
    Payroll payroll,
    BestTimes times,
    Victories victories,
    Ranking ranking) {

  static Groundwork lay(
      DungeonPorts ports, DungeonRecords records, Definitions definitions, Aggregate aggregate) {
    Sessions sessions = aggregate.sessions();
    Attendance attendance = new Attendance(ports.players());
    Payroll payroll = new Payroll(records.rewards(), sessions, attendance);
    return new Groundwork(
        ports,
        records,
        definitions,
        sessions,
        attendance,
        new Runs(sessions, attendance),
        new Landing(ports.worlds().find(Scenery.VOID_WORLD).orElseThrow(), SafetyRule.standard()),
        new Lockers(
            ports.luggage(),
            player -> sessions.of(player.id()).isPresent(),
            records.accounts(),
            records.journal()),
        payroll,
        aggregate.times(),
        new Victories(attendance, payroll, new Clears(records.accounts()), aggregate.times()),
        new Ranking(sessions, ports.vitals(), records.rewards()));
  }
}
