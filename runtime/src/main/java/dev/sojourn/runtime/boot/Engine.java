package dev.sojourn.runtime.boot;

import dev.sojourn.core.command.Commands;
import dev.sojourn.core.effect.ActivityEffects;
import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.party.Parties;
import dev.sojourn.core.party.PartyCommand;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Autosave;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Cooldowns;
import dev.sojourn.core.player.WayBack;
import dev.sojourn.core.reward.Rewards;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.command.ConsoleSender;
import dev.sojourn.runtime.wiring.Foundation;
import java.time.InstantSource;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Runs teleport, sites and dungeons, and the services that they share, on any Minestom server. */
public final class Engine implements Handle {
  private final Handles shared = new Handles();
  private final RunningSystems systems = new RunningSystems();
  private final Rulebook rules;
  private final Foundation foundation;

  /** Blocks while it reads from the store. No player may have joined the platform yet. */
  public Engine(Rulebook rules, Setting setting) {
    this.rules = rules;
    Scheduler scheduler = setting.platform().scheduler();
    foundation =
        lay(setting, new Reload(rules, setting.reread(), scheduler, setting.messages(), systems));
    startShared();
  }

  public Foundation foundation() {
    return foundation;
  }

  public RunningSystems systems() {
    return systems;
  }

  /** Registers {@code /rewards} and {@code /party}, which only sites and dungeons use. */
  public void addExpeditionCommands() {
    Players players = foundation.platform().players();
    PartyCommand party =
        new PartyCommand(foundation.parties(), players, foundation.journal(), foundation.clock());
    foundation.commands().register(foundation.rewards().command());
    foundation.commands().register(party.command());
  }

  /** Starts each system in turn on the tick. Nobody may join until that is done. */
  public CompletableFuture<Void> start() {
    return systems.start(rules, foundation);
  }

  /**
   * Makes every player quit, and submits their state and the systems' to the store. Whoever created
   * the platform closes it afterwards. On the tick, or once the ticks have stopped.
   */
  @Override
  public void close() {
    foundation.platform().endPlay();
    systems.close();
    shared.close();
  }

  private static Foundation lay(Setting setting, Reload reload) {
    MinestomPlatform platform = setting.platform();
    Journal journal = setting.journal();
    InstantSource clock = InstantSource.system();
    Accounts accounts = new Accounts(journal, setting.bodies());
    Coins coins = setting.coins().apply(accounts);
    Activities activities = new Activities();
    Commands commands = new Commands(clock);
    ConsoleSender console = new ConsoleSender(setting.messages());
    return new Foundation(
        platform,
        setting.folder(),
        clock,
        setting.messages(),
        commands,
        console,
        journal,
        loadTime(journal),
        accounts,
        activities,
        coins,
        new Cooldowns(accounts, clock),
        new WayBack(accounts),
        new Rewards(
            journal,
            accounts,
            coins,
            platform.players(),
            platform.inventories(),
            setting.console().apply((line, values) -> commands.perform(console, line, values)),
            clock),
        new ActivityEffects(journal, accounts, activities, platform.vitals()),
        new Encounters(
            platform.worlds(), platform.mobs(), platform.events(), new SplittableRandom()),
        Parties.load(journal).join(),
        setting.spawn(),
        setting.pads(),
        reload::run);
  }

  private static GameTime loadTime(Journal journal) {
    try {
      return GameTime.load(journal).join();
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof InputException refusal ? refusal : failure;
    }
  }

  private void startShared() {
    MinestomPlatform platform = foundation.platform();
    Scheduler scheduler = platform.scheduler();
    Journal journal = foundation.journal();
    Commands commands = foundation.commands();
    shared.add(foundation.time().start(scheduler));
    shared.add(
        new Autosave(foundation.accounts(), journal, platform.players(), scheduler)
            .start(platform.events()));
    shared.add(foundation.rewards().start(platform.events()));
    shared.add(foundation.effects().start(platform.events(), scheduler, platform.players()));
    platform.addCommands(commands);
  }
}
