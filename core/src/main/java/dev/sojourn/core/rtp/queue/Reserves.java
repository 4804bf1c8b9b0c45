package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** A region's open reserves, which are filled oldest first. Any thread may open one. */
final class Reserves implements Handle {
  private final Queue<Reserve> open = new ConcurrentLinkedQueue<>();
  private final Consumer<Reservation> handedOut;

  Reserves(Consumer<Reservation> handedOut) {
    this.handedOut = handedOut;
  }

  Reserve open(int size) {
    Reserve reserve = new Reserve(size, handedOut);
    open.add(reserve);
    return reserve;
  }

  /** Gives the reservation to the oldest reserve that has room. Returns false if none has. */
  boolean add(Reservation reservation) {
    return open.stream().anyMatch(reserve -> reserve.add(reservation));
  }

  int wanted() {
    return open.stream().mapToInt(Reserve::wanted).sum();
  }

  int held() {
    return open.stream().mapToInt(Reserve::held).sum();
  }

  /** Forgets the reserves that have been closed, and returns what they held. */
  List<Reservation> reclaim() {
    List<Reservation> unused = new ArrayList<>();
    open.removeIf(reserve -> reserve.drainIfClosed(unused));
    return unused;
  }

  @Override
  public void close() {
    open.forEach(Reserve::close);
  }
}
