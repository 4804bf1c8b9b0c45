package dev.sojourn.common.sim;

import dev.sojourn.common.economy.CoinService;
import dev.sojourn.common.party.PartyRepository;
import dev.sojourn.common.player.ActivityRegistry;
import dev.sojourn.common.player.BackLocationStore;
import dev.sojourn.common.player.CooldownService;
import dev.sojourn.common.player.PlayerAutosave;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import java.util.List;
import java.util.Random;

/**
 * A simulated server from its start to its stop: the simulated platform, with the shared parts of
 * the core running on it. A test builds the system under test from these fields, and builds it
 * again after a restart.
 */
public class SimServer {
  public final SimDatabase database;
  public final SimPlatform platform;
  public final RecordRepository recordRepository;
  public final GameTickCounter time;
  public final PlayerDataService playerDataService;
  public final ActivityRegistry activities = new ActivityRegistry();
  public final CoinService coins;
  public final CooldownService cooldowns;
  public final BackLocationStore backLocationStore;
  public final PartyRepository parties;

  protected final SimThreading threading;
  protected final List<SimWorldSpec> worlds;
  private final HandleGroup running = new HandleGroup();

  /** A first start on a plain with no end. */
  public SimServer() {
    this(
        SimThreading.SINGLE,
        List.of(SimWorldSpec.generated(WorldEnvironment.OVERWORLD, new FlatChunkSource())));
  }

  /**
   * A first start. With regionised threading there are no gameplay ports, so no rewards are
   * delivered.
   */
  public SimServer(SimThreading threading, List<SimWorldSpec> worlds) {
    this(threading, worlds, new SimDatabase(), new SimClock());
  }

  /** A start on a database that the test has made. */
  public SimServer(
      SimThreading threading, List<SimWorldSpec> worlds, SimDatabase database, SimClock clock) {
    this.threading = threading;
    this.worlds = worlds;
    this.database = database;
    platform = new SimPlatform(threading, worlds, clock);
    SimScheduler scheduler = platform.scheduler();
    SimPlayers players = platform.players();
    recordRepository =
        new RecordRepository(new SimRecordStore(database, scheduler.offThread()), scheduler);
    time = platform.await(GameTickCounter.load(recordRepository));
    playerDataService = new PlayerDataService(recordRepository, players);
    coins = new CoinService(playerDataService);
    cooldowns = new CooldownService(playerDataService, clock);
    backLocationStore = new BackLocationStore(playerDataService);
    parties = platform.await(PartyRepository.load(recordRepository, new Random(clock.millis())));
    running.add(time.start(scheduler));
    running.add(
        new PlayerAutosave(playerDataService, recordRepository, players, scheduler)
            .start(platform.events()));
  }

  /** Has {@link #restart} close a system, as a real server does when it stops. */
  public final <H extends ResourceHandle> H run(H system) {
    return running.add(system);
  }

  /** Logs a player in with what the database has of them. */
  public SimPlayer join(String name) {
    PlayerDataService.LoginResult login =
        platform.await(playerDataService.open(SimPlatform.idOf(name)));
    if (login instanceof PlayerDataService.LoginResult.Opened opened) {
      return platform.connect(name, opened.playerData().body(platform.spawn()));
    }
    throw new AssertionError(name + " was refused: " + login);
  }

  /** Ticks until all that has been submitted so far is durable and announced. */
  public void settle() {
    boolean[] settled = {false};
    recordRepository.begin().then(() -> settled[0] = true).submit();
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
