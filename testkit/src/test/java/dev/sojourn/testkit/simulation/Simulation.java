package dev.sojourn.testkit.simulation;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.storage.Write;
import dev.sojourn.testkit.sim.SimClock;
import dev.sojourn.testkit.sim.SimDatabase;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.Threading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Six bots play all three systems under injected faults, as one seed decides. Each seed has its own
 * mix of faults, since some states are reached only when a kind of fault is absent.
 */
final class Simulation {
  /** How long they play for. Some faults need a long game to run their course. */
  private static final List<Integer> TICKS = List.of(250, 250, 250, 250, 350, 350, 350, 900);

  /**
   * The seeds from 1 to this one are run by every build, so their games are short. In the longest
   * of them the bots often give up, which takes little time to simulate.
   */
  static final int QUICK_SEEDS = 200;

  private static final List<Integer> QUICK_TICKS = List.of(60, 90, 120, 160, 200, 250, 250, 320);

  /** The longest that anything takes once the faults have stopped, in ticks. */
  private static final int PATIENCE = 1000;

  /**
   * One simulation.
   *
   * @param cut the commit, counting from 0, before which the server is killed, besides any others
   */
  record Script(long seed, OptionalLong cut) {
    static Script of(long seed) {
      return new Script(seed, OptionalLong.empty());
    }

    static Script cutAt(long seed, long commit) {
      return new Script(seed, OptionalLong.of(commit));
    }

    /** The seed once for each of its commits, with a crash between that one and the one before. */
    static List<Script> sweep(long seed) {
      long commits = new Simulation(of(seed), Bug.NONE).run().commitsInPlay;
      return LongStream.range(0, commits).mapToObj(commit -> cutAt(seed, commit)).toList();
    }

    String replay() {
      return "scripts/simulate " + seed + (cut.isPresent() ? " " + cut.getAsLong() : "");
    }
  }

  final Trace trace = new Trace();
  final Records records = new Records();

  private final Script script;
  private final Bug bug;
  private final Dice dice;
  private final int ticks;
  private final boolean listless;
  private final Books books = new Books(records, trace);
  private final Auditor auditor = new Auditor(records, books, trace);
  private final Warden warden = new Warden(records, trace);
  private final Wire wire = new Wire(this::scene, this::audit);
  private final SimClock clock = new SimClock();
  private final SimDatabase database;

  private Life life;
  private Weather weather;
  private Stocktake stocktake;
  private List<Actor> actors = List.of();
  private boolean starting;
  private boolean withdrawn;
  private int commandsHeard;
  private long commitsInPlay;

  Simulation(Script script, Bug bug) {
    this.script = script;
    this.bug = bug;
    dice = new Dice(new SplittableRandom(script.seed()));
    boolean quick = script.seed() <= QUICK_SEEDS;
    ticks = dice.pick(quick ? QUICK_TICKS : TICKS);
    listless = quick ? ticks == QUICK_TICKS.getLast() : dice.oneIn(6);
    database = new SimDatabase(direct -> bug.store(wire.connect(direct)));
  }

  /**
   * @throws Trace.Violation with how to replay it, and the end of the trace
   */
  Simulation run() {
    try (Handle log = LogWatch.into(trace)) {
      script.cut().ifPresent(wire::cutAt);
      start(
          () -> new SimServer(Threading.SINGLE, List.of(Content.world()), database, clock),
          Content.WHOLE);
      play();
      new Closing(this).check();
      return this;
    } catch (RuntimeException | AssertionError thrown) {
      Rule rule = thrown instanceof Trace.Violation broken ? broken.rule : Rule.NO_EXCEPTION;
      Trace.Violation report =
          new Trace.Violation(
              rule,
              "Seed %d breaks %s at tick %d: %s%nReplay it with: %s%n%s"
                  .formatted(
                      script.seed(),
                      rule,
                      trace.now(),
                      thrown.getMessage(),
                      script.replay(),
                      trace.tail()));
      report.initCause(thrown);
      throw report;
    }
  }

  Life life() {
    return life;
  }

  List<Actor> actors() {
    return actors;
  }

  /** Ticks, with nobody acting, until a condition holds and the database has caught up. */
  void await(Rule rule, String what, BooleanSupplier condition) {
    for (int waited = 0; !(condition.getAsBoolean() && wire.isIdle()); waited++) {
      if (waited == PATIENCE) {
        throw new Trace.Violation(rule, "It never comes true that " + what);
      }
      tick();
    }
  }

  void tick() {
    life.platform.tick();
    trace.advance();
    List<String> run = life.server.console.lines();
    run.subList(commandsHeard, run.size())
        .forEach(line -> books.hearCommandFor(line.split(" ", 2)[1]));
    commandsHeard = run.size();
    if (wire.isIdle()) {
      warden.checkClaims(life);
    }
    warden.checkWhereabouts(life, weather.isCalm());
    stocktake.check(weather.isCalm());
    trace.throwIfViolated();
  }

  void crash() {
    trace.log(() -> "CRASH");
    trace.reachIf(!wire.isIdle(), "a crash lost commits");
    database.setBroken(false);
    start(life.server::crash, life.content());
  }

  private void play() {
    List<Weather.Fault> faults =
        Stream.of(Weather.Fault.values()).filter(fault -> dice.oneIn(2)).toList();
    int odds = dice.pick(List.of(10, 20, 40));
    while (trace.now() < ticks) {
      if (!faults.isEmpty() && dice.oneIn(odds)) {
        suffer(dice.pick(faults));
      }
      weather.tick();
      actors.forEach(Actor::tick);
      tick();
      while (wire.isCut()) {
        // The commits before the cut may or may not be written, and may or may not be announced.
        IntStream.range(0, dice.below(3)).forEach(count -> tick());
        crash();
      }
    }
    commitsInPlay = wire.sent();
    wire.spare();
    weather.clear();
    if (!life.content().equals(Content.WHOLE)) {
      weather.reload(Content.WHOLE);
    }
  }

  private void suffer(Weather.Fault fault) {
    trace.reach(fault.name());
    switch (fault) {
      case CRASH -> crash();
      case CRASH_AT_A_COMMIT -> wire.cutAt(wire.sent() + dice.below(8));
      case RESTART -> {
        trace.log(() -> "RESTART");
        wire.guard(() -> {
          weather.clear();
          start(life.server::restart, life.content());
        });
      }
      default -> weather.begin(fault);
    }
  }

  private void start(Supplier<SimServer> boot, Content content) {
    starting = true;
    withdrawn = !content.cellar();
    SimServer server = boot.get();
    books.forgetUnsaid();
    records.runs().forEach(run -> trace.resume(run.get("id").asString()));
    records.sites().forEach(site -> trace.resume(site.get("charter").toString()));
    server.platform.events().on(SimPlayer.Moved.class, Simulation::countLanding);
    commandsHeard = 0;
    life = new Life(server, content, bug, dice.random().split());
    starting = false;
    weather = new Weather(life, records, dice, trace);
    stocktake = new Stocktake(life, records, trace);
    actors =
        Cast.NAMES.stream()
            .map(name -> new Actor(name, listless, life, dice, trace, books))
            .toList();
  }

  private static void countLanding(SimPlayer.Moved move) {
    Tariff.regionOf(move.to())
        .ifPresent(region -> move.player().body().count(Records.LANDED + region, 1));
  }

  private Scene scene() {
    Map<String, Location> online = new HashMap<>();
    if (!starting) {
      life.players().forEach(player -> online.put(player.name(), player.place()));
    }
    return new Scene(clock.instant(), online, withdrawn || (!starting && weather.wasTroubled()));
  }

  /** It runs inside a future, which would swallow what it threw. */
  private void audit(List<Write> writes, Scene scene) {
    if (writes.isEmpty()) {
      return;
    }
    trace.log(() -> "durable: " + Trace.describe(writes));
    if (writes.stream().anyMatch(Write.SetAside.class::isInstance)) {
      trace.violate(Rule.RESUMED, "A record was set aside");
    }
    try {
      auditor.audit(records.follow(writes, database), scene);
    } catch (RuntimeException unreadable) {
      trace.violate(Rule.NO_EXCEPTION, "The oracle cannot read the commit", unreadable);
    }
  }
}
