package dev.sojourn.core.rtp;

import dev.sojourn.api.teleport.Landing;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Cooldowns;
import dev.sojourn.core.player.WayBack;
import dev.sojourn.core.rtp.config.Extensions;
import dev.sojourn.core.rtp.config.RtpConfig;
import dev.sojourn.core.rtp.queue.Pace;
import dev.sojourn.core.rtp.queue.Workshop;
import dev.sojourn.core.rtp.trip.CoinTill;
import dev.sojourn.core.rtp.trip.Desk;
import dev.sojourn.core.rtp.trip.EconomyTill;
import dev.sojourn.core.rtp.trip.Region;
import dev.sojourn.core.rtp.trip.Till;
import dev.sojourn.core.rtp.trip.Trips;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator.SplittableGenerator;

/**
 * The running random teleport system. The constructor does not block: regions open in the
 * background, and requests that arrive before then are queued.
 */
public final class RandomTeleport implements Handle {
  /**
   * What random teleport needs from the platform.
   *
   * @param nanoTime as {@link System#nanoTime}, for the budget of a tick
   */
  public record Ports(
      Worlds worlds,
      Players players,
      Scheduler scheduler,
      Events events,
      Menus menus,
      LongSupplier nanoTime) {}

  /** The services that random teleport shares with the other systems. */
  public record Shared(
      Journal journal,
      Accounts accounts,
      Activities activities,
      Coins coins,
      Cooldowns cooldowns,
      WayBack wayBack) {}

  private final Handles running = new Handles();
  private final Regions regions;
  private final Trips trips;
  private final Command command;
  private volatile RtpConfig config;

  public RandomTeleport(
      RtpConfig config,
      Extensions extensions,
      Ports ports,
      Shared shared,
      SplittableGenerator random) {
    extensions.markStarted();
    this.config = config;
    extensions.addVerifier(landing -> CompletableFuture.completedFuture(!isProtected(landing)));
    Scheduler scheduler = ports.scheduler();
    Workshop workshop =
        new Workshop(
            scheduler,
            shared.journal(),
            extensions.verifiers(),
            new Pace(scheduler, ports.nanoTime()));
    Till till =
        extensions
            .economy()
            .<Till>map(economy -> {
              EconomyTill addOns = new EconomyTill(economy, shared.journal(), scheduler);
              running.add(addOns.start());
              return addOns;
            })
            .orElseGet(() -> new CoinTill(shared.coins()));
    Desk desk =
        new Desk(
            shared.journal(),
            shared.accounts(),
            shared.cooldowns(),
            shared.wayBack(),
            till,
            extensions::announce);
    regions =
        running.add(
            new Regions(ports.worlds(), ports.players(), ports.nanoTime(), workshop, random));
    regions.open(config);
    trips = new Trips(desk, shared.activities(), scheduler);
    running.add(trips.start(ports.events()));
    AutomaticTrips automatic =
        new AutomaticTrips(
            () -> this.config.automatic(), regions, trips, shared.activities(), scheduler);
    running.add(ports.events().on(PlayerEvent.class, automatic::hear));
    running.add(scheduler.every(1, running.add(new ScanBars(regions, ports.players()))::pulse));
    AddOnService service =
        running.add(new AddOnService(regions, trips, ports.players(), scheduler));
    running.add(extensions.serve(service));
    command =
        new RtpCommand(regions, trips, ports.players(), scheduler.global())
            .declare()
            .sub(new RegionMenu(regions, trips, ports.menus()).declare())
            .sub(new ScanCommand(regions, shared.journal(), scheduler.global()).declare());
  }

  /** {@code /rtp}, for the platform to register. */
  public Command command() {
    return command;
  }

  /** Applies a new config. A teleport whose move has not been sent yet restarts under it. */
  public void reload(RtpConfig config) {
    this.config = config;
    regions.open(config);
    trips.reroute(regions::named);
  }

  /** One status line about the chunks that teleport keeps loaded. */
  public Message status() {
    return InfoLines.on(regions.all(), trips.count()).getLast();
  }

  List<Region> regions() {
    return regions.all();
  }

  /** Cancels every teleport without charge, releases every ticket, and stores what was learned. */
  @Override
  public void close() {
    running.close();
  }

  private boolean isProtected(Landing landing) {
    return config.protectedAreas().stream().anyMatch(area -> area.covers(landing));
  }
}
