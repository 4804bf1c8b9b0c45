package dev.sojourn.rtp.queue;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Spots that are ready to use or, when there are none, the queue of requests that wait for one. Any
 * thread may make a request, so a player is served on their own thread without waiting. No callback
 * runs under the lock.
 */
final class HotSpotQueue {
  private final int capacity;
  private final Consumer<SpotReservation> handedOut;
  private final Deque<SpotReservation> ready = new ArrayDeque<>();
  private final Deque<SpotWaiter> waiters = new ArrayDeque<>();
  private @Nullable SpotShortage shortage;

  HotSpotQueue(int capacity, Consumer<SpotReservation> handedOut) {
    this.capacity = capacity;
    this.handedOut = handedOut;
  }

  /**
   * Takes a spot or joins the queue. With {@code keepTurn}, a waiter whose last spot proved unsafe
   * goes to the front.
   */
  SpotRequestResult request(SpotWaiter waiter, boolean keepTurn) {
    SpotReservation reservation;
    synchronized (this) {
      reservation = ready.poll();
      if (reservation == null) {
        return shortage != null ? new SpotRequestResult.Refused(shortage) : join(waiter, keepTurn);
      }
    }
    handedOut.accept(reservation);
    return new SpotRequestResult.Ready(reservation);
  }

  /** Gives the reservation to the first waiter, or keeps it. Returns false if there is no room. */
  boolean add(SpotReservation reservation) {
    SpotWaiter first;
    synchronized (this) {
      first = waiters.poll();
      if (first == null) {
        return ready.size() < capacity && ready.add(reservation);
      }
    }
    handedOut.accept(reservation);
    first.serve(reservation);
    return true;
  }

  /** Sets why no more spots can come, or empty if they can. A shortage refuses every waiter. */
  void setShortage(Optional<SpotShortage> newShortage) {
    List<SpotWaiter> refused;
    synchronized (this) {
      shortage = newShortage.orElse(null);
      if (newShortage.isEmpty()) {
        return;
      }
      refused = List.copyOf(waiters);
      waiters.clear();
    }
    refused.forEach(waiter -> waiter.refuse(newShortage.get()));
  }

  /**
   * Drops the ready spots once their tickets have been released, so that later requests only wait.
   */
  synchronized void clear() {
    ready.clear();
  }

  /** How many more spots it needs to serve every waiter and be full. */
  synchronized int wanted() {
    return capacity - ready.size() + waiters.size();
  }

  synchronized int size() {
    return ready.size();
  }

  synchronized int waiting() {
    return waiters.size();
  }

  private SpotRequestResult join(SpotWaiter waiter, boolean atFront) {
    if (atFront) {
      waiters.addFirst(waiter);
    } else {
      waiters.addLast(waiter);
    }
    return new SpotRequestResult.Queued(() -> leave(waiter));
  }

  private synchronized void leave(SpotWaiter waiter) {
    waiters.remove(waiter);
  }
}
