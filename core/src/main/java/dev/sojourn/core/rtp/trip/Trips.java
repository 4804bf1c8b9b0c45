package dev.sojourn.core.rtp.trip;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Accepts teleport requests and tracks those under way. It counts down their timeouts, and cancels
 * any whose player has left, even if no quit event arrived.
 */
public final class Trips {
  private static final Message LEFT = Message.of("rtp.left");
  private static final Message CLOSED = Message.of("rtp.closed");
  private static final Message STOPPED = Message.of("rtp.stopped");

  private final Desk desk;
  private final Activities activities;
  private final Scheduler scheduler;
  private final Map<UUID, Trip> underWay = new ConcurrentHashMap<>();
  private volatile boolean open;

  public Trips(Desk desk, Activities activities, Scheduler scheduler) {
    this.desk = desk;
    this.activities = activities;
    this.scheduler = scheduler;
  }

  /** Accepts requests until closed. Close it only when no player's thread can be running. */
  public Handle start(Events events) {
    open = true;
    Handles handles = new Handles();
    handles.add(this::stop);
    handles.add(scheduler.every(1, this::pulse));
    handles.add(events.on(PlayerEvent.class, this::hear));
    return handles;
  }

  /** Carries out a request, or tells its sender why not. Call it on the player's thread. */
  public void take(Order order) {
    Optional<Message> objection = open ? desk.objection(order) : Optional.of(STOPPED);
    if (objection.isPresent()) {
      order.refuse(objection.get());
      return;
    }
    UUID id = order.player().id();
    Trip trip = new Trip(order, desk, scheduler);
    switch (activities.claim(id, Activity.TELEPORT)) {
      case Activities.Busy(Activity with) -> order.refuse(with.refusal());
      case Activities.Granted claim -> {
        underWay.put(id, trip);
        trip.begin(() -> {
          underWay.remove(id, trip);
          claim.close();
        });
      }
    }
  }

  /** How many teleports are under way. Any thread. */
  public int count() {
    return underWay.size();
  }

  /** Like {@link #take}, from any thread. */
  public void forward(Order order) {
    scheduler.forPlayer(order.player(), () -> take(order), () -> order.refuse(LEFT));
  }

  /** Restarts each teleport in the region that now has its region's name. Any thread. */
  public void reroute(Function<String, Optional<Region>> regions) {
    for (Trip trip : underWay.values()) {
      Order order = trip.order();
      Runnable again =
          () -> {
            if (trip.withdraw()) {
              regions
                  .apply(order.region().name())
                  .map(order::to)
                  .ifPresentOrElse(this::take, () -> order.refuse(CLOSED));
            }
          };
      scheduler.forPlayer(order.player(), again, () -> {});
    }
  }

  private void pulse() {
    for (Trip trip : underWay.values()) {
      scheduler.forPlayer(trip.player(), trip::tick, () -> trip.cancel(LEFT));
    }
  }

  private void hear(PlayerEvent event) {
    Player player = event.player();
    Trip trip = underWay.get(player.id());
    if (trip == null) {
      return;
    }
    switch (event) {
      case PlayerEvent.Hurt hurt -> trip.hurt();
      case PlayerEvent.Died died -> trip.died();
      case PlayerEvent.Quit quit -> trip.cancel(LEFT);
      default -> {}
    }
  }

  private void stop() {
    open = false;
    List.copyOf(underWay.values()).forEach(trip -> trip.cancel(STOPPED));
  }
}
