package dev.sojourn.server.boot;

import dev.sojourn.core.command.Commands;
import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.party.Parties;
import dev.sojourn.core.party.PartyCommand;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Autosave;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Cooldowns;
import dev.sojourn.core.player.WayBack;
import dev.sojourn.core.reward.Rewards;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.Messages;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.command.ConsoleSender;
import dev.sojourn.minestom.world.MinestomWorld;
import dev.sojourn.minestom.world.Overlay;
import dev.sojourn.server.access.Access;
import dev.sojourn.server.access.AccessCommands;
import dev.sojourn.server.login.Doorman;
import dev.sojourn.server.login.Logins;
import dev.sojourn.server.wiring.Foundation;
import dev.sojourn.server.world.GatewayPads;
import dev.sojourn.server.world.Land;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import net.minestom.server.ServerProcess;

/**
 * Puts the parts of a server together on a Minestom process. It is made before the ticks begin, and
 * started and closed while they run, all from the main thread.
 */
final class Game implements Handle {
  private static final int STOP_PATIENCE_SECONDS = 30;

  private final Handles parts = new Handles();
  private final Blueprint blueprint;
  private final Access access;
  private final MinestomPlatform platform;
  private final Map<String, Overlay> overlays = new HashMap<>();
  private final RunningSystems systems = new RunningSystems();
  private final Foundation foundation;
  private final Doorman doorman;

  /** {@code reread} reads the owner's files again; {@code stop} asks for the server to stop. */
  Game(
      ServerProcess process,
      ServeOptions options,
      Blueprint blueprint,
      Supplier<Blueprint> reread,
      Store store,
      Land land,
      Runnable stop) {
    this.blueprint = blueprint;
    Messages messages = new Messages(blueprint.catalog());
    platform =
        parts.add(new MinestomPlatform(process, messages, this::permits, land.home()::spawn));
    Journal journal = new Journal(store, platform.scheduler());
    access = Access.load(journal, blueprint.access(), options.operators()).join();
    openWorlds(land, journal);
    Reload reload = new Reload(blueprint, reread, platform.scheduler(), messages, access, systems);
    foundation = lay(options, messages, journal, land, reload);
    doorman = new Doorman(process, blueprint.server(), access, platform.players(), messages);
    startShared(process);
    parts.add(new HouseRules(process, foundation, blueprint, overlays));
    new AccessCommands(access, platform.players(), journal).all().forEach(commands()::register);
    new ServerCommands(foundation, systems, stop).all().forEach(commands()::register);
  }

  /** Starts each system, and then lets players in. */
  void start() {
    systems.start(blueprint, foundation);
    doorman.open();
    Console.read(System.in, foundation.console(), commands(), platform.scheduler());
  }

  /** Everyone quits, and all that they and the systems have is submitted to the store. */
  @Override
  public void close() {
    doorman.shut(Message.of("server.login.stopping"));
    CompletableFuture.runAsync(
            () -> {
              platform.endPlay();
              systems.close();
              parts.close();
            },
            platform.scheduler().global())
        .orTimeout(STOP_PATIENCE_SECONDS, TimeUnit.SECONDS)
        .join();
  }

  private boolean permits(Player player, Permission permission) {
    return access.permits(player, permission);
  }

  private Commands commands() {
    return foundation.commands();
  }

  private void openWorlds(Land land, Journal journal) {
    land.open(platform.worlds());
    for (var world : platform.worlds().all()) {
      MinestomWorld opened = platform.worlds().world(world.id()).orElseThrow();
      opened.instance().viewDistance(blueprint.server().viewDistance());
      if (!world.id().equals(Scenery.VOID_WORLD)) {
        overlays.put(world.id(), Overlay.load(opened, journal).join());
      }
    }
  }

  private Foundation lay(
      ServeOptions options, Messages messages, Journal journal, Land land, Reload reload) {
    InstantSource clock = InstantSource.system();
    Accounts accounts = new Accounts(journal, platform.bodies());
    Coins coins = new Coins(accounts);
    Overlay aroundSpawn = Objects.requireNonNull(overlays.get(land.home().spawn().world()));
    Commands commands = new Commands(clock);
    ConsoleSender console = new ConsoleSender(messages);
    return new Foundation(
        platform,
        options.folder(),
        clock,
        messages,
        commands,
        console,
        journal,
        GameTime.load(journal).join(),
        accounts,
        new Activities(),
        coins,
        new Cooldowns(accounts, clock),
        new WayBack(accounts),
        new Rewards(
            journal,
            accounts,
            coins,
            platform.players(),
            platform.inventories(),
            (line, values) -> commands.perform(console, line, values),
            clock),
        new Encounters(
            platform.worlds(), platform.mobs(), platform.events(), new SplittableRandom()),
        Parties.load(journal).join(),
        land.home().spawn(),
        new GatewayPads(land, aroundSpawn),
        reload::run);
  }

  private void startShared(ServerProcess process) {
    Scheduler scheduler = platform.scheduler();
    Journal journal = foundation.journal();
    Accounts accounts = foundation.accounts();
    parts.add(foundation.time().start(scheduler));
    parts.add(
        new Autosave(accounts, journal, platform.players(), scheduler).start(platform.events()));
    parts.add(foundation.rewards().start(platform.events()));
    platform.addCommands(commands());
    parts.add(new Logins(process, accounts, platform, foundation.messages(), foundation.spawn()));
    commands().register(foundation.rewards().command());
    commands()
        .register(
            new PartyCommand(foundation.parties(), platform.players(), journal, foundation.clock())
                .command());
  }
}
