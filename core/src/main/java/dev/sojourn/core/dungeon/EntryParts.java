package dev.sojourn.core.dungeon;

import dev.sojourn.core.dungeon.entry.Admissions;
import dev.sojourn.core.dungeon.entry.Entries;
import dev.sojourn.core.dungeon.entry.Line;
import dev.sojourn.core.dungeon.entry.Passage;
import dev.sojourn.core.dungeon.entry.ReadyChecks;
import dev.sojourn.core.dungeon.entry.Seating;
import dev.sojourn.core.dungeon.entry.Toll;
import dev.sojourn.core.dungeon.portal.Gateways;
import dev.sojourn.core.dungeon.portal.Threshold;
import dev.sojourn.core.dungeon.run.Builder;
import dev.sojourn.core.dungeon.session.Clears;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Scheduler;
import java.util.random.RandomGenerator;

/**
 * Creates and starts the services that take a player from a gateway, through the queue, into a run.
 */
record EntryParts(Gateways gateways, Entries entries) {

  static EntryParts of(
      Groundwork base,
      Gateways gateways,
      Builder builder,
      Launcher launcher,
      RandomGenerator random) {
    DungeonPorts ports = base.ports();
    DungeonRecords records = base.records();
    Toll toll =
        new Toll(
            base.definitions(),
            ports.vitals(),
            records.accounts(),
            records.coins(),
            records.cooldowns(),
            new Clears(records.accounts()));
    Admissions admissions =
        new Admissions(
            base.sessions(),
            launcher.play().scripts(),
            launcher.overture(),
            toll,
            base.lockers(),
            base.ranking(),
            records.accounts(),
            records.time(),
            ports.events(),
            launcher::launch,
            random);
    Passage passage =
        new Passage(base.sessions(), builder, base.landing(), toll, admissions, ports.scheduler());
    Seating seating = new Seating(base.sessions(), base.runs());
    return new EntryParts(
        gateways,
        new Entries(
            base.definitions(),
            records.activities(),
            records.parties(),
            toll,
            new ReadyChecks(ports.players(), records.activities(), seating),
            new Line(base.definitions(), seating, passage),
            records.time()));
  }

  Handle start(Groundwork base) {
    DungeonPorts ports = base.ports();
    Scheduler scheduler = ports.scheduler();
    Threshold threshold = new Threshold(gateways, entries, base.sessions(), ports.props());
    Handles handles = new Handles();
    handles.add(gateways);
    handles.add(entries);
    handles.add(gateways.shimmer(scheduler, ports.players()));
    handles.add(scheduler.every(1, () -> threshold.tick(ports.players().online())));
    handles.add(scheduler.every(1, entries::tick));
    return handles;
  }
}
