package dev.sojourn.core.dungeon;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.dungeon.addon.Relay;
import dev.sojourn.core.dungeon.command.DungeonCommand;
import dev.sojourn.core.dungeon.command.GatewayControls;
import dev.sojourn.core.dungeon.command.Leaderboard;
import dev.sojourn.core.dungeon.command.Reports;
import dev.sojourn.core.dungeon.command.RunControls;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.ending.Recalls;
import dev.sojourn.core.dungeon.entry.Overture;
import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.portal.Gateways;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.dungeon.run.Builder;
import dev.sojourn.core.dungeon.session.Aggregate;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Creates and connects the dungeon services, and starts them in the order in which they tick. */
final class Assembly {
  private final Groundwork base;
  private final Powerups powerups;

  private final Builder builder;
  private final PlayParts play;
  private final ExitParts exits;
  private final Launcher launcher;
  private final EntryParts entry;

  Assembly(
      Groundwork base,
      Powerups powerups,
      RandomGenerator random,
      Aggregate aggregate,
      Gateways gateways) {
    this.base = base;
    this.powerups = powerups;

    Architect architect = new Architect(SafetyRule.standard());
    DungeonPorts ports = base.ports();
    builder = new Builder(aggregate.slots(), architect, ports.scenery(), ports.scheduler(), random);
    play = PlayParts.of(base, powerups, random);
    exits = ExitParts.of(base, play.hooks());
    Overture overture = new Overture(base.sessions(), play.scripts(), this::isFilling);
    launcher = new Launcher(base, play, exits, overture);
    entry = EntryParts.of(base, gateways, builder, launcher, random);
  }

  CompletableFuture<Void> resume() {
    return new Resumption(base, builder, exits.endings(), launcher::launch)
        .resume(base.ports().scheduler().global());
  }

  Handle start() {
    Handles handles = new Handles();
    handles.add(base.sessions());
    handles.add(base.runs());
    handles.add(base.payroll().start(base.ports().events()));
    handles.add(base.ranking().start(base.ports().events()));
    // Order matters: a death must fire its scripts before it removes the player from the run.
    handles.add(play.start(base));
    handles.add(entry.start(base));
    handles.add(base.ports().scheduler().every(1, base.runs()::tick));
    handles.add(exits.start(base, entry.entries()::isArriving));
    handles.add(Presentation.start(base, powerups));
    handles.add(new Relay(base.ports().events()).start());
    return handles;
  }

  Command command() {
    Definitions definitions = base.definitions();
    Journal journal = base.records().journal();
    return DungeonCommand.of(
        new Reports(
            definitions,
            powerups,
            base.sessions(),
            base.runs(),
            entry.gateways(),
            base.ports().players(),
            base.records().time()),
        new Leaderboard(definitions, base.times(), journal),
        new RunControls(
            base.sessions(),
            entry.entries(),
            exits.departures(),
            new Recalls(base.runs(), base.landing()),
            exits.endings(),
            base.ranking(),
            journal),
        new GatewayControls(definitions, entry.gateways(), journal),
        play.offers());
  }

  void install(String dungeon, Function<Commit, Optional<Location>> site) {
    Commit commit = base.records().journal().begin();
    entry.gateways().install(commit, dungeon, site);
    commit.submit();
  }

  void reload(List<Definition> dungeons) {
    base.definitions().replace(dungeons);
    entry.gateways().refresh();
    base.sessions().all().stream()
        .filter(session -> base.definitions().find(session.booking().dungeon()).isEmpty())
        .forEach(session -> exits.endings().end(session.id(), Ending.BROKEN));
  }

  int activeRuns() {
    return (int) base.sessions().all().stream().filter(Session::active).count();
  }

  private boolean isFilling(Session session) {
    return entry.entries().isFilling(session);
  }
}
