package dev.sojourn.rtp.queue;

import dev.sojourn.platform.ResourceHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** A region's open reserves, which are filled oldest first. Any thread may open one. */
final class SpotReserveRegistry implements ResourceHandle {
  private final Queue<SpotReserve> open = new ConcurrentLinkedQueue<>();
  private final Consumer<SpotReservation> handedOut;

  SpotReserveRegistry(Consumer<SpotReservation> handedOut) {
    this.handedOut = handedOut;
  }

  SpotReserve open(int size) {
    SpotReserve reserve = new SpotReserve(size, handedOut);
    open.add(reserve);
    return reserve;
  }

  /** Gives the reservation to the oldest reserve that has room. Returns false if none has. */
  boolean add(SpotReservation reservation) {
    return open.stream().anyMatch(reserve -> reserve.add(reservation));
  }

  int wanted() {
    return open.stream().mapToInt(SpotReserve::wanted).sum();
  }

  int held() {
    return open.stream().mapToInt(SpotReserve::held).sum();
  }

  /** Forgets the reserves that have been closed, and returns what they held. */
  List<SpotReservation> reclaim() {
    List<SpotReservation> unused = new ArrayList<>();
    open.removeIf(reserve -> reserve.drainIfClosed(unused));
    return unused;
  }

  @Override
  public void close() {
    open.forEach(SpotReserve::close);
  }
}
