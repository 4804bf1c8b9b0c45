package dev.sojourn.core.dungeon;

import dev.sojourn.core.dungeon.offer.Fighters;
import dev.sojourn.core.dungeon.offer.Hooks;
import dev.sojourn.core.dungeon.offer.Offers;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.dungeon.script.Actions;
import dev.sojourn.core.dungeon.script.Chests;
import dev.sojourn.core.dungeon.script.Deeds;
import dev.sojourn.core.dungeon.script.Prompter;
import dev.sojourn.core.dungeon.script.Scripts;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Scheduler;
import java.util.random.RandomGenerator;

/** Creates and starts the services used inside a run: powerups, scripts and chests. */
record PlayParts(Hooks hooks, Offers offers, Scripts scripts, Prompter prompter, Chests chests) {

  static PlayParts of(Groundwork base, Powerups powerups, RandomGenerator random) {
    DungeonPorts ports = base.ports();
    DungeonRecords records = base.records();
    Sessions sessions = base.sessions();
    Fighters fighters =
        new Fighters(ports.vitals(), records.effects(), ports.mobs(), ports.scheduler());
    Hooks hooks = new Hooks(powerups, sessions, base.attendance(), fighters);
    Offers offers =
        new Offers(
            sessions,
            powerups,
            hooks,
            ports.menus(),
            records.journal(),
            records.accounts(),
            random);
    Scripts scripts =
        new Scripts(
            new Actions(
                base.attendance(),
                offers,
                base.payroll(),
                base.victories(),
                ports.events(),
                records.effects(),
                SafetyRule.standard()));
    return new PlayParts(
        hooks,
        offers,
        scripts,
        new Prompter(sessions, scripts, records.time()),
        new Chests(sessions, base.payroll(), ports.scenery()));
  }

  Handle start(Groundwork base) {
    Events events = base.ports().events();
    Scheduler scheduler = base.ports().scheduler();
    Handles handles = new Handles();
    handles.add(hooks.start(events, scheduler));
    handles.add(offers.start(events));
    handles.add(offers.remind(scheduler, base.ports().players()));
    handles.add(new Deeds(base.runs(), prompter, chests, base.records().journal()).start(events));
    return handles;
  }
}
