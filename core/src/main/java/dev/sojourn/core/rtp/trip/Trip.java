package dev.sojourn.core.rtp.trip;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.rtp.queue.Offer;
import dev.sojourn.core.rtp.queue.Reservation;
import dev.sojourn.core.rtp.queue.Reserve;
import dev.sojourn.core.rtp.queue.Shortage;
import dev.sojourn.core.rtp.queue.Supply;
import dev.sojourn.core.rtp.queue.Waiter;
import dev.sojourn.core.rtp.spot.Spot;
import dev.sojourn.core.rtp.spot.Verdict;
import dev.sojourn.core.text.Message;
import java.time.Duration;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Carries out one accepted request; its steps are in order in this file. With a hot spot and no
 * warm-up, all of it runs inside {@link #begin}. Everything that it acquires goes into
 * {@link #held}, and every exit passes through {@link #cleanUp}, so a late callback finds the
 * teleport over and does nothing.
 */
final class Trip implements Waiter {
  private static final Logger LOG = LoggerFactory.getLogger(Trip.class);
  private static final Duration PROTECTION = Duration.ofSeconds(5);
  private static final double WARMUP_LEASH_BLOCKS = 2;

  /**
   * The time allowed from the end of the warm-up until the move is sent, and again for the move.
   */
  private static final int LIFESPAN_TICKS = 15 * Scheduler.TICKS_PER_SECOND;

  private enum Phase {
    SETUP,
    LOAD,
    /** The move has been sent, and cannot be called back. */
    TELEPORT,
    OVER
  }

  private final Order order;
  private final Player player;
  private final Supply supply;
  private final Desk desk;
  private final Scheduler scheduler;
  private final Location origin;
  private final Handles held = new Handles();
  private Optional<Till.Payment> payment = Optional.empty();

  /** The fast cache: a spot that is made ready for this player while they warm up. */
  private Optional<Reserve> fast = Optional.empty();

  private Optional<Reservation> arrival = Optional.empty();
  private long setOut;
  private Phase phase = Phase.SETUP;
  private long ticksLeft;

  Trip(Order order, Desk desk, Scheduler scheduler) {
    this.order = order;
    this.player = order.player();
    this.supply = order.region().supply();
    this.desk = desk;
    this.scheduler = scheduler;
    this.origin = player.location();
  }

  Order order() {
    return order;
  }

  Player player() {
    return player;
  }

  /** Starts the teleport, and closes {@code claim} when it ends. */
  void begin(Handle claim) {
    held.add(claim);
    Duration warmup = order.terms().warmup();
    if (warmup.isPositive()) {
      ticksLeft = Math.ceilDiv(warmup.toMillis() * Scheduler.TICKS_PER_SECOND, 1000);
      player.tell(Message.of("rtp.warmup.begun").with("time", warmup));
      if (order.biome().isEmpty()) {
        fast = Optional.of(held.add(supply.reserve(1)));
      }
    } else {
      step(this::pay);
    }
  }

  /** Counts down the warm-up, and then the timeout. */
  void tick() {
    ticksLeft--;
    if (phase == Phase.SETUP && player.location().distanceTo(origin) >= WARMUP_LEASH_BLOCKS) {
      cancel(Message.of("rtp.warmup.moved"));
    } else if (phase == Phase.SETUP && ticksLeft <= 0) {
      step(this::pay);
    } else if (phase == Phase.LOAD && ticksLeft <= 0) {
      cancel(order.notFound());
    } else if (phase == Phase.TELEPORT && ticksLeft == 0) {
      overdue();
    }
  }

  /**
   * The move may still happen, so the player's activity and payment stay held until the platform
   * answers or they quit. The spot's chunks are released: the platform keeps the destination loaded
   * itself.
   */
  private void overdue() {
    LOG.warn("The platform has not finished the teleport of {}", player.name());
    arrival.ifPresent(Reservation::close);
    player.tell(Message.of("rtp.slow"));
  }

  void hurt() {
    if (phase == Phase.SETUP) {
      cancel(Message.of("rtp.warmup.hurt"));
    }
  }

  void died() {
    if (phase != Phase.TELEPORT) {
      cancel(Message.of("rtp.dead"));
    }
  }

  private void pay() {
    phase = Phase.LOAD;
    setOut = order.region().latency().now();
    ticksLeft = LIFESPAN_TICKS;
    if (order.terms().price() == 0) {
      load();
    } else {
      desk.till()
          .collect(
              player, order.terms().price(), this::paid, () -> cancel(Message.of("rtp.failed")));
    }
  }

  private void paid(Optional<Till.Payment> collected) {
    payment = collected;
    if (collected.isEmpty()) {
      cancel(Desk.tooPoor(order));
    } else if (keep(collected.get())) {
      step(this::load);
    }
  }

  private void load() {
    Offer offer =
        setAside().<Offer>map(Offer.Ready::new).orElseGet(() -> supply.ask(this, order.biome()));
    if (offer instanceof Offer.InLine) {
      player.tell(Message.of("rtp.searching"));
    }
    consider(offer);
  }

  private Optional<Reservation> setAside() {
    Optional<Reservation> prepared = fast.flatMap(Reserve::take);
    fast.ifPresent(Reserve::close);
    return order.biome().isPresent()
        ? Optional.empty()
        : prepared.or(() -> order.region().standby().take(order));
  }

  private void consider(Offer offer) {
    switch (offer) {
      case Offer.Ready(Reservation reservation) -> check(reservation);
      case Offer.InLine(Handle place) -> held.add(place);
      case Offer.Refused(Shortage why) ->
          cancel(
              Message.of(why == Shortage.NO_LAND ? "rtp.no-land" : "rtp.beyond-border")
                  .with("region", order.region().name()));
    }
  }

  @Override
  public void serve(Reservation reservation) {
    scheduler.forPlayer(player, () -> check(reservation), reservation::close);
  }

  @Override
  public void turnAway(Shortage why) {
    later(() -> consider(new Offer.Refused(why)));
  }

  private void check(Reservation reservation) {
    if (keep(reservation)) {
      arrival = Optional.of(reservation);
      supply.confirm(
          reservation.spot(),
          verdict -> {
            // This is the spot's thread, which is also the player's unless regions tick separately.
            if (scheduler.ticksApart()) {
              later(() -> checked(reservation, verdict));
            } else {
              step(() -> checked(reservation, verdict));
            }
          });
    }
  }

  private void checked(Reservation reservation, Verdict verdict) {
    if (verdict instanceof Verdict.Good(Spot spot)) {
      desk.objection(order).ifPresentOrElse(this::cancel, () -> teleport(spot));
    } else {
      reservation.close();
      consider(supply.askAgain(this, order.biome()));
    }
  }

  private void teleport(Spot spot) {
    if (!payment.map(Till.Payment::confirm).orElse(true)) {
      cancel(Desk.tooPoor(order));
      return;
    }
    phase = Phase.TELEPORT;
    ticksLeft = LIFESPAN_TICKS;
    Location left = player.location();
    player.teleport(
        Location.standingIn(spot.world(), spot.feet()).facing(left.yaw(), left.pitch()),
        move -> step(() -> moved(move, left, spot)));
  }

  private void moved(Player.Move move, Location left, Spot spot) {
    if (move == Player.Move.MOVED) {
      order.region().latency().recordSince(setOut);
      desk.record(order, left, spot, payment);
      cleanUp();
      player.protect(PROTECTION);
      order.outcome().accept(Optional.of(spot.landing()));
    } else {
      cancel(Message.of("rtp.failed"));
    }
  }

  /** Ends the teleport without charge, unless it is already over. */
  void cancel(Message why) {
    if (phase != Phase.OVER) {
      cleanUp();
      order.refuse(why);
    }
  }

  /** Ends the teleport silently, so that it can be restarted. Returns false if it is too late. */
  boolean withdraw() {
    boolean early = phase == Phase.SETUP || phase == Phase.LOAD;
    if (early) {
      cleanUp();
    }
    return early;
  }

  private void cleanUp() {
    phase = Phase.OVER;
    held.close();
  }

  /**
   * Holds the handle until the teleport ends. If it has ended, closes the handle and returns false.
   */
  private boolean keep(Handle handle) {
    if (phase == Phase.OVER) {
      handle.close();
      return false;
    }
    held.add(handle);
    return true;
  }

  /** Runs a step on the player's thread. If they have left, {@link Trips} ends the teleport. */
  private void later(Runnable work) {
    scheduler.forPlayer(player, () -> step(work), () -> {});
  }

  /** Runs a step unless the teleport is over, and cancels the teleport if the step throws. */
  private void step(Runnable work) {
    try {
      if (phase != Phase.OVER) {
        work.run();
      }
    } catch (RuntimeException fault) {
      LOG.error("The teleport of {} failed", player.name(), fault);
      cancel(Message.of("rtp.failed"));
    }
  }
}
