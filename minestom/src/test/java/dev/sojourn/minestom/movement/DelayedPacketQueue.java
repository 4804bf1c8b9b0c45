package dev.sojourn.minestom.movement;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/** One direction of a connection, which delays packets by some ticks and keeps their order. */
final class DelayedPacketQueue<P> {
  private record InFlight<P>(P packet, int due) {}

  private final Deque<InFlight<P>> packets = new ArrayDeque<>();
  private IntSupplier delay = () -> 0;
  private int now;

  synchronized void delay(IntSupplier ticks) {
    delay = ticks;
  }

  synchronized void send(P packet) {
    packets.add(new InFlight<>(packet, now + delay.getAsInt()));
  }

  synchronized void tick(Consumer<P> receiver) {
    while (!packets.isEmpty() && packets.getFirst().due() <= now) {
      receiver.accept(packets.removeFirst().packet());
    }
    now++;
  }
}
