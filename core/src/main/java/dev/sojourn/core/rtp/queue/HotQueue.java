package dev.sojourn.core.rtp.queue;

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
final class HotQueue {
  private final int capacity;
  private final Consumer<Reservation> handedOut;
  private final Deque<Reservation> ready = new ArrayDeque<>();
  private final Deque<Waiter> line = new ArrayDeque<>();
  private @Nullable Shortage shortage;

  HotQueue(int capacity, Consumer<Reservation> handedOut) {
    this.capacity = capacity;
    this.handedOut = handedOut;
  }

  /**
   * Takes a spot or joins the queue. With {@code again}, a waiter whose last spot proved unsafe
   * goes to the front.
   */
  Offer ask(Waiter waiter, boolean again) {
    Reservation reservation;
    synchronized (this) {
      reservation = ready.poll();
      if (reservation == null) {
        return shortage != null ? new Offer.Refused(shortage) : join(waiter, again);
      }
    }
    handedOut.accept(reservation);
    return new Offer.Ready(reservation);
  }

  /** Gives the reservation to the first waiter, or keeps it. Returns false if there is no room. */
  boolean add(Reservation reservation) {
    Waiter first;
    synchronized (this) {
      first = line.poll();
      if (first == null) {
        return ready.size() < capacity && ready.add(reservation);
      }
    }
    handedOut.accept(reservation);
    first.serve(reservation);
    return true;
  }

  /** Sets why no more spots can come, or empty if they can. A shortage refuses every waiter. */
  void expect(Optional<Shortage> outlook) {
    List<Waiter> hopeless;
    synchronized (this) {
      shortage = outlook.orElse(null);
      if (outlook.isEmpty()) {
        return;
      }
      hopeless = List.copyOf(line);
      line.clear();
    }
    hopeless.forEach(waiter -> waiter.turnAway(outlook.get()));
  }

  /**
   * Drops the ready spots once their tickets have been released, so that later requests only wait.
   */
  synchronized void clear() {
    ready.clear();
  }

  /** How many more spots it needs to serve every waiter and be full. */
  synchronized int wanted() {
    return capacity - ready.size() + line.size();
  }

  synchronized int size() {
    return ready.size();
  }

  synchronized int waiting() {
    return line.size();
  }

  private Offer join(Waiter waiter, boolean atFront) {
    if (atFront) {
      line.addFirst(waiter);
    } else {
      line.addLast(waiter);
    }
    return new Offer.InLine(() -> leave(waiter));
  }

  private synchronized void leave(Waiter waiter) {
    line.remove(waiter);
  }
}
