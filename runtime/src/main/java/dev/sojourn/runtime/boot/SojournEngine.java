package dev.sojourn.runtime.boot;

import dev.sojourn.common.command.CommandRegistry;
import dev.sojourn.common.party.PartyCommand;
import dev.sojourn.common.party.PartyRepository;
import dev.sojourn.common.player.ActivityRegistry;
import dev.sojourn.common.player.BackLocationStore;
import dev.sojourn.common.player.CoinService;
import dev.sojourn.common.player.CooldownService;
import dev.sojourn.common.player.PlayerAutosave;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.gameplay.effect.ActivityEffectService;
import dev.sojourn.gameplay.encounter.EncounterFactory;
import dev.sojourn.gameplay.reward.RewardService;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.command.LogConsoleSender;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.runtime.wiring.SharedServices;
import java.time.InstantSource;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Runs teleport, sites and dungeons, and the services that they share, on any Minestom server. */
public final class SojournEngine implements ResourceHandle {
  private final HandleGroup shared = new HandleGroup();
  private final RunningSystems systems = new RunningSystems();
  private final SystemsConfig config;
  private final SharedServices services;

  /** Blocks while it reads from the store. No player may have joined the platform yet. */
  public SojournEngine(SystemsConfig config, HostBindings host) {
    this.config = config;
    Scheduler scheduler = host.platform().scheduler();
    services =
        createServices(
            host, new ConfigReloader(config, host.reread(), scheduler, host.messages(), systems));
    startShared();
  }

  public SharedServices services() {
    return services;
  }

  public RunningSystems systems() {
    return systems;
  }

  /** Registers {@code /rewards} and {@code /party}, which only sites and dungeons use. */
  public void addExpeditionCommands() {
    Players players = services.platform().players();
    PartyCommand party =
        new PartyCommand(
            services.parties(), players, services.recordRepository(), services.clock());
    services.commands().register(services.rewards().command());
    services.commands().register(party.command());
  }

  /** Starts each system in turn on the tick. Nobody may join until that is done. */
  public CompletableFuture<Void> start() {
    return systems.start(config, services);
  }

  /**
   * Makes every player quit, and submits their state and the systems' to the store. Whoever created
   * the platform closes it afterwards. On the tick, or once the ticks have stopped.
   */
  @Override
  public void close() {
    services.platform().endPlay();
    systems.close();
    shared.close();
  }

  private static SharedServices createServices(HostBindings host, ConfigReloader reload) {
    MinestomPlatform platform = host.platform();
    RecordRepository recordRepository = host.recordRepository();
    InstantSource clock = InstantSource.system();
    PlayerDataService playerDataService =
        new PlayerDataService(recordRepository, host.playerStateStore());
    CoinService coins = host.coins().apply(playerDataService);
    ActivityRegistry activities = new ActivityRegistry();
    CommandRegistry commands = new CommandRegistry(clock);
    LogConsoleSender console = new LogConsoleSender(host.messages());
    return new SharedServices(
        platform,
        host.folder(),
        clock,
        host.messages(),
        commands,
        console,
        recordRepository,
        loadTime(recordRepository),
        playerDataService,
        activities,
        coins,
        new CooldownService(playerDataService, clock),
        new BackLocationStore(playerDataService),
        new RewardService(
            recordRepository,
            playerDataService,
            coins,
            platform.players(),
            platform.players().inventories(),
            host.console()
                .apply((line, values) -> commands.executeWithPlaceholders(console, line, values)),
            clock),
        new ActivityEffectService(recordRepository, playerDataService, activities),
        new EncounterFactory(
            platform.worlds(), platform.entities(), platform.events(), new SplittableRandom()),
        PartyRepository.load(recordRepository).join(),
        host.spawn(),
        host.defaultGateways(),
        reload::run);
  }

  private static GameTickCounter loadTime(RecordRepository recordRepository) {
    try {
      return GameTickCounter.load(recordRepository).join();
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof InputException refusal ? refusal : failure;
    }
  }

  private void startShared() {
    MinestomPlatform platform = services.platform();
    Scheduler scheduler = platform.scheduler();
    RecordRepository recordRepository = services.recordRepository();
    CommandRegistry commands = services.commands();
    shared.add(services.time().start(scheduler));
    shared.add(
        new PlayerAutosave(
                services.playerDataService(), recordRepository, platform.players(), scheduler)
            .start(platform.events()));
    shared.add(services.rewards().start(platform.events()));
    shared.add(services.effects().start(platform.events(), scheduler, platform.players()));
    platform.addCommands(commands);
  }
}
