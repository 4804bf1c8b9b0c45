package dev.sojourn.core.dungeon;

import dev.sojourn.core.dungeon.ending.Boundary;
import dev.sojourn.core.dungeon.ending.Deaths;
import dev.sojourn.core.dungeon.ending.Departures;
import dev.sojourn.core.dungeon.ending.Endings;
import dev.sojourn.core.dungeon.ending.Lives;
import dev.sojourn.core.dungeon.ending.Strays;
import dev.sojourn.core.dungeon.offer.Hooks;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import java.util.function.Predicate;

/** Creates and starts the services that end runs and take members out of them. */
record ExitParts(Endings endings, Departures departures) {

  static ExitParts of(Groundwork base, Hooks hooks) {
    Events events = base.ports().events();
    Accounts accounts = base.records().accounts();

    return new ExitParts(
        new Endings(
            base.sessions(),
            base.runs(),
            base.attendance(),
            base.payroll(),
            base.victories(),
            hooks,
            events),
        new Departures(
            base.sessions(),
            hooks,
            base.lockers(),
            accounts,
            base.records().time(),
            events,
            base.ports().home()));
  }

  /** {@code arriving} tests whether a player is being teleported in and is not yet a member. */
  Handle start(Groundwork base, Predicate<Player> arriving) {
    DungeonPorts ports = base.ports();
    Lives lives = new Lives(base.sessions(), base.records().accounts());
    Deaths deaths = new Deaths(base.runs(), lives, base.landing(), departures, endings);
    Strays strays = new Strays(arriving, ports.home());
    Boundary boundary = new Boundary(base.sessions(), base.runs(), departures, deaths, strays);
    Handles handles = new Handles();
    handles.add(deaths.start(ports.events()));
    handles.add(base.lockers().start(ports.events(), ports.scheduler(), ports.players()));
    handles.add(ports.scheduler().every(1, () -> boundary.tick(ports.players().online())));
    return handles;
  }
}
