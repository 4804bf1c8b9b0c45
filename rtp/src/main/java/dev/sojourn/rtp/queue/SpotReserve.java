package dev.sojourn.rtp.queue;

import dev.sojourn.platform.ResourceHandle;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;

/** Hot spots that are set aside for one purpose, and topped up until it is closed. Any thread. */
public final class SpotReserve implements ResourceHandle {
  private final int size;
  private final Consumer<SpotReservation> handedOut;
  private final Queue<SpotReservation> ready = new ArrayDeque<>();
  private boolean closed;

  SpotReserve(int size, Consumer<SpotReservation> handedOut) {
    this.size = size;
    this.handedOut = handedOut;
  }

  /** Takes a spot, if there is one. The caller must close the reservation. */
  public Optional<SpotReservation> take() {
    Optional<SpotReservation> taken;
    synchronized (this) {
      taken = closed ? Optional.empty() : Optional.ofNullable(ready.poll());
    }
    taken.ifPresent(handedOut);
    return taken;
  }

  /** The spots that it still holds go back to the region on the next tick. */
  @Override
  public synchronized void close() {
    closed = true;
  }

  synchronized boolean add(SpotReservation reservation) {
    return wanted() > 0 && ready.add(reservation);
  }

  synchronized int wanted() {
    return closed ? 0 : size - ready.size();
  }

  synchronized int held() {
    return ready.size();
  }

  /** If it is closed, moves what it holds to {@code unused}, and answers true. */
  synchronized boolean drainIfClosed(Collection<SpotReservation> unused) {
    if (closed) {
      unused.addAll(ready);
      ready.clear();
    }
    return closed;
  }
}
