package dev.sojourn.testkit.sim;

import dev.sojourn.core.effect.ActivityEffects;
import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.party.Parties;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Autosave;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Cooldowns;
import dev.sojourn.core.player.WayBack;
import dev.sojourn.core.reward.Rewards;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.formats.block.Environment;
import java.util.List;
import java.util.Random;

/**
 * A simulated server from its start to its stop: the simulated platform, with the shared parts of
 * the core running on it. A test builds the system under test from these fields, and builds it
 * again after a restart.
 */
public final class SimServer {
  public final SimDatabase database;
  public final SimPlatform platform;
  public final Journal journal;
  public final GameTime time;
  public final Accounts accounts;
  public final Activities activities = new Activities();
  public final Coins coins;
  public final Cooldowns cooldowns;
  public final WayBack wayBack;
  public final SimConsole console = new SimConsole();
  public final Rewards rewards;
  public final ActivityEffects effects;
  public final Encounters encounters;
  public final Parties parties;

  private final Threading threading;
  private final List<WorldSpec> worlds;
  private final Handles running = new Handles();

  /** A first start on a plain with no end. */
  public SimServer() {
    this(Threading.SINGLE, List.of(WorldSpec.generated(Environment.OVERWORLD, new FlatLand())));
  }

  /**
   * A first start. With regionised threading there are no gameplay ports, so no rewards are
   * delivered.
   */
  public SimServer(Threading threading, List<WorldSpec> worlds) {
    this(threading, worlds, new SimDatabase(), new SimClock());
  }

  /** A start on a database that the test has made. */
  public SimServer(
      Threading threading, List<WorldSpec> worlds, SimDatabase database, SimClock clock) {
    this.threading = threading;
    this.worlds = worlds;
    this.database = database;
    platform = new SimPlatform(threading, worlds, clock);
    SimScheduler scheduler = platform.scheduler();
    SimPlayers players = platform.players();
    journal = new Journal(new SimStore(database, scheduler.offThread()), scheduler);
    time = platform.await(GameTime.load(journal));
    accounts = new Accounts(journal, players);
    coins = new Coins(accounts);
    cooldowns = new Cooldowns(accounts, clock);
    wayBack = new WayBack(accounts);
    rewards =
        new Rewards(journal, accounts, coins, players, platform.inventories(), console, clock);
    effects = new ActivityEffects(journal, accounts, activities, platform.vitals());
    encounters =
        new Encounters(platform.worlds(), platform.mobs(), platform.events(), new Random(1));
    parties = platform.await(Parties.load(journal, new Random(clock.millis())));
    running.add(time.start(scheduler));
    running.add(new Autosave(accounts, journal, players, scheduler).start(platform.events()));
    if (threading == Threading.SINGLE) {
      running.add(rewards.start(platform.events()));
      running.add(effects.start(platform.events(), scheduler, players));
    }
  }

  /** Has {@link #restart} close a system, as a real server does when it stops. */
  public <H extends Handle> H run(H system) {
    return running.add(system);
  }

  /** Logs a player in with what the database has of them. */
  public SimPlayer join(String name) {
    Accounts.Login login = platform.await(accounts.open(SimPlatform.idOf(name)));
    if (login instanceof Accounts.Login.Opened opened) {
      return platform.connect(name, opened.account().body(platform.spawn()));
    }
    throw new AssertionError(name + " was refused: " + login);
  }

  /** Ticks until all that has been submitted so far is durable and announced. */
  public void settle() {
    boolean[] settled = {false};
    journal.begin().then(() -> settled[0] = true).submit();
    platform.tickUntil(() -> settled[0]);
  }

  /** As {@code kill -9}, then a new start: only what was durable is left. */
  public SimServer crash() {
    return new SimServer(threading, worlds, database, platform.clock());
  }

  /** A clean stop, then a new start. */
  public SimServer restart() {
    platform.players().quitAll();
    platform.scheduler().runGlobally(running::close);
    settle();
    return crash();
  }
}
