package dev.sojourn.core.dungeon;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.dungeon.addon.Relay;
import dev.sojourn.core.dungeon.command.DungeonCommand;
import dev.sojourn.core.dungeon.command.GatewayControls;
import dev.sojourn.core.dungeon.command.Leaderboard;
import dev.sojourn.core.dungeon.command.Reports;
import dev.sojourn.core.dungeon.command.RunControls;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.ending.Boundary;
import dev.sojourn.core.dungeon.ending.Deadlines;
import dev.sojourn.core.dungeon.ending.Deaths;
import dev.sojourn.core.dungeon.ending.Departures;
import dev.sojourn.core.dungeon.ending.Endings;
import dev.sojourn.core.dungeon.ending.Honours;
import dev.sojourn.core.dungeon.ending.Lives;
import dev.sojourn.core.dungeon.ending.Recalls;
import dev.sojourn.core.dungeon.ending.Strays;
import dev.sojourn.core.dungeon.entry.Admissions;
import dev.sojourn.core.dungeon.entry.Entries;
import dev.sojourn.core.dungeon.entry.Line;
import dev.sojourn.core.dungeon.entry.Overture;
import dev.sojourn.core.dungeon.entry.Passage;
import dev.sojourn.core.dungeon.entry.ReadyChecks;
import dev.sojourn.core.dungeon.entry.Seating;
import dev.sojourn.core.dungeon.entry.Toll;
import dev.sojourn.core.dungeon.gate.Gates;
import dev.sojourn.core.dungeon.hud.Countdowns;
import dev.sojourn.core.dungeon.hud.Herald;
import dev.sojourn.core.dungeon.hud.Laurels;
import dev.sojourn.core.dungeon.hud.Roll;
import dev.sojourn.core.dungeon.hud.Sidebars;
import dev.sojourn.core.dungeon.kit.Lockers;
import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.offer.Fighters;
import dev.sojourn.core.dungeon.offer.Hooks;
import dev.sojourn.core.dungeon.offer.Offers;
import dev.sojourn.core.dungeon.portal.Gateways;
import dev.sojourn.core.dungeon.portal.ReturnPortals;
import dev.sojourn.core.dungeon.portal.Threshold;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.Builder;
import dev.sojourn.core.dungeon.run.Furnishings;
import dev.sojourn.core.dungeon.run.Landing;
import dev.sojourn.core.dungeon.run.Payroll;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.run.Runs;
import dev.sojourn.core.dungeon.script.Actions;
import dev.sojourn.core.dungeon.script.Aftermath;
import dev.sojourn.core.dungeon.script.Checkpoints;
import dev.sojourn.core.dungeon.script.Chests;
import dev.sojourn.core.dungeon.script.Deeds;
import dev.sojourn.core.dungeon.script.Hazards;
import dev.sojourn.core.dungeon.script.Prompter;
import dev.sojourn.core.dungeon.script.Scripts;
import dev.sojourn.core.dungeon.script.Sight;
import dev.sojourn.core.dungeon.script.Summons;
import dev.sojourn.core.dungeon.script.Triggers;
import dev.sojourn.core.dungeon.session.Aggregate;
import dev.sojourn.core.dungeon.session.BestTimes;
import dev.sojourn.core.dungeon.session.Clears;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Puts the parts together, and ticks them in order. */
final class Assembly {
  /** In ticks. */
  private static final int BAR_REFRESH = 5;

  private final DungeonPorts ports;
  private final DungeonRecords records;
  private final Definitions definitions;
  private final Powerups powerups;
  private final Sessions sessions;
  private final Gateways gateways;
  private final Attendance attendance;
  private final Runs runs;
  private final Hooks hooks;
  private final Offers offers;
  private final Scripts scripts;
  private final Prompter prompter;
  private final Chests chests;
  private final Endings endings;
  private final Departures departures;
  private final Builder builder;
  private final Landing landing;
  private final Sight sight;
  private final Entries entries;
  private final Overture overture;
  private final Lockers lockers;
  private final BestTimes times;

  Assembly(
      DungeonPorts ports,
      DungeonRecords records,
      Definitions definitions,
      Powerups powerups,
      RandomGenerator random,
      Aggregate aggregate,
      Gateways gateways) {
    this.ports = ports;
    this.records = records;
    this.definitions = definitions;
    this.powerups = powerups;
    this.gateways = gateways;
    Events events = ports.events();
    Journal journal = records.journal();
    Accounts accounts = records.accounts();
    GameTime time = records.time();

    World world = ports.worlds().find(Scenery.VOID_WORLD).orElseThrow();
    SafetyRule rule = SafetyRule.standard();

    sessions = aggregate.sessions();
    attendance = new Attendance(ports.players());
    runs = new Runs(sessions, attendance);
    builder =
        new Builder(
            aggregate.slots(), new Architect(rule), ports.scenery(), ports.scheduler(), random);
    landing = new Landing(world, rule);
    sight = new Sight(world, rule);

    Payroll payroll = new Payroll(records.rewards(), attendance);
    Fighters fighters = new Fighters(ports.vitals(), ports.mobs(), ports.scheduler());
    hooks = new Hooks(powerups, sessions, attendance, fighters);
    offers = new Offers(sessions, powerups, hooks, ports.menus(), journal, accounts, random);
    scripts = new Scripts(new Actions(attendance, offers, payroll, events, ports.vitals(), rule));
    prompter = new Prompter(sessions, scripts, time);
    chests = new Chests(sessions, payroll, ports.scenery());
    Clears clears = new Clears(accounts);
    times = aggregate.times();
    lockers =
        new Lockers(
            ports.luggage(), player -> sessions.of(player.id()).isPresent(), accounts, journal);
    endings =
        new Endings(
            sessions,
            runs,
            attendance,
            payroll,
            new Honours(attendance, clears, times),
            hooks,
            events);
    departures = new Departures(sessions, hooks, lockers, accounts, time, events, ports.home());

    Toll toll =
        new Toll(
            definitions, ports.vitals(), journal, records.coins(), records.cooldowns(), clears);
    overture = new Overture(sessions, scripts, this::isFilling);
    Admissions admissions =
        new Admissions(
            sessions,
            scripts,
            overture,
            toll,
            lockers,
            accounts,
            time,
            events,
            this::launch,
            random);
    Passage passage = new Passage(sessions, builder, landing, toll, admissions, ports.scheduler());
    Seating seating = new Seating(sessions, runs);
    entries =
        new Entries(
            definitions,
            records.activities(),
            records.parties(),
            toll,
            new ReadyChecks(ports.players(), records.activities(), seating),
            new Line(definitions, seating, passage),
            time);
  }

  CompletableFuture<Void> resume() {
    return new Resumption(definitions, builder, endings, this::launch)
        .resume(sessions.all(), ports.scheduler().global());
  }

  Handle start() {
    Events events = ports.events();
    Scheduler scheduler = ports.scheduler();
    Deaths deaths =
        new Deaths(runs, new Lives(sessions, records.accounts()), landing, departures, endings);
    Strays strays = new Strays(entries::isArriving, ports.home());
    Boundary boundary = new Boundary(sessions, runs, departures, deaths, strays);
    Threshold threshold = new Threshold(gateways, entries, sessions, ports.props());
    Countdowns countdowns = new Countdowns(definitions, sessions, records.time());
    Herald herald = new Herald(definitions, attendance);

    Handles handles = new Handles();
    List.of(sessions, gateways, runs, entries, countdowns).forEach(handles::add);
    handles.add(events.on(RunEvent.class, herald::announce));
    handles.add(new Relay(definitions, attendance, events).start());
    handles.add(hooks.start(events, scheduler));
    handles.add(offers.start(events));
    handles.add(new Deeds(runs, prompter, chests, records.journal()).start(events));
    handles.add(deaths.start(events));
    handles.add(lockers.start(events, scheduler, ports.players()));
    handles.add(scheduler.every(1, () -> threshold.tick(ports.players().online())));
    handles.add(scheduler.every(1, entries::tick));
    handles.add(scheduler.every(1, runs::tick));
    handles.add(scheduler.every(1, () -> boundary.tick(ports.players().online())));
    handles.add(scheduler.every(BAR_REFRESH, () -> countdowns.refresh(ports.players().online())));
    handles.add(present());
    return handles;
  }

  /** Starts what only shows, and decides nothing. */
  private Handle present() {
    Scheduler scheduler = ports.scheduler();
    Players players = ports.players();
    Roll roll = new Roll(powerups, attendance, ports.vitals());
    Laurels laurels = new Laurels(definitions, players, ports.screens());

    Handles handles = new Handles();
    Sidebars sidebars = handles.add(new Sidebars(runs, sessions, roll, ports.screens()));
    handles.add(scheduler.every(BAR_REFRESH, () -> sidebars.refresh(players.online())));
    handles.add(ports.events().on(DungeonEvent.SessionFinished.class, laurels::award));
    handles.add(gateways.shimmer(scheduler, players));
    handles.add(offers.remind(scheduler, players));
    return handles;
  }

  Command command() {

    return DungeonCommand.of(
        new Reports(
            definitions, powerups, sessions, runs, gateways, ports.players(), records.time()),
        new Leaderboard(definitions, times),
        new RunControls(
            sessions, entries, departures, new Recalls(runs, landing), endings, records.journal()),
        new GatewayControls(definitions, gateways, records.journal()),
        offers);
  }

  void install(String dungeon, Function<Commit, Optional<Location>> site) {
    Commit commit = records.journal().begin();
    gateways.install(commit, dungeon, site);
    commit.submit();
  }

  void reload(List<Definition> dungeons) {
    definitions.replace(dungeons);
    gateways.refresh();
    sessions.all().stream()
        .filter(session -> definitions.find(session.booking().dungeon()).isEmpty())
        .forEach(session -> endings.end(session.id(), Ending.BROKEN));
  }

  int activeRuns() {
    return (int) sessions.all().stream().filter(Session::active).count();
  }

  private boolean isFilling(Session session) {
    return entries.isFilling(session);
  }

  private void launch(Run run) {
    GameTime time = records.time();
    Aftermath aftermath = new Aftermath(scripts, offers, attendance, ports.events());
    runs.add(
        run,
        List.of(
            new Deadlines(run, sessions, attendance, endings, time),
            overture.before(run, new Triggers(run, prompter, sight, time)),
            new Checkpoints(run, sessions, attendance, SafetyRule.standard()),
            new Summons(run, sessions, records.accounts()),
            chests.furnish(run),
            new Hazards(run, sessions, ports.encounters(), aftermath),
            new Furnishings(run, ports.props()),
            new Gates(run, ports.scenery(), ports.props(), time),
            new ReturnPortals(run, ports.props(), departures)));
  }
}
