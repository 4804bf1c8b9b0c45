package dev.sojourn.minestom.movement;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import net.minestom.server.coordinate.BlockVec;

/**
 * What the server has changed and one client may not have heard of yet: abilities, blocks and
 * velocity. Until it has, the client may go by the old state or the new. Times are in nanoseconds.
 * Blocks and impulses are added on any thread.
 */
final class UnacknowledgedChanges {
  /** A gate holds after this long, even against a client that never answers a ping. */
  private static final long LONGEST_BLOCK_LAG = Duration.ofSeconds(3).toNanos();

  private record Replaced(MovementAbilities abilities, long at) {}

  private record ReplacedBlock(BlockPhysics physics, long at) {}

  private final Deque<Replaced> replaced = new ArrayDeque<>();
  private final Map<BlockVec, ReplacedBlock> blocks = new ConcurrentHashMap<>();
  private final Queue<VelocityImpulse> impulses = new ConcurrentLinkedQueue<>();
  private MovementAbilities current;

  UnacknowledgedChanges(MovementAbilities current) {
    this.current = current;
  }

  void setAbilities(MovementAbilities next, long now) {
    if (!next.equals(current)) {
      replaced.add(new Replaced(current, now));
      current = next;
    }
  }

  /** The most that the client may believe that it can do. */
  MovementAbilities abilities() {
    MovementAbilities most = current;
    for (Replaced earlier : replaced) {
      most = most.or(earlier.abilities());
    }
    return most;
  }

  void addBlock(BlockVec pos, BlockPhysics before, long now) {
    blocks.merge(
        pos,
        new ReplacedBlock(before, now),
        (earlier, _) -> new ReplacedBlock(earlier.physics().or(before), now));
  }

  /** What the client may have at a place where the server has {@code current}. */
  BlockPhysics block(int x, int y, int z, BlockPhysics current) {
    ReplacedBlock earlier = blocks.isEmpty() ? null : blocks.get(new BlockVec(x, y, z));
    return earlier == null ? current : current.or(earlier.physics());
  }

  void addImpulse(VelocityImpulse impulse) {
    impulses.add(impulse);
  }

  boolean hasImpulse() {
    return !impulses.isEmpty();
  }

  /** Takes the oldest. Each is used once, so a client gains nothing by answering pings late. */
  VelocityImpulse takeImpulse() {
    return impulses.remove();
  }

  /** Forgets what the client has seen, and hands over the impulses that it has had by now. */
  void expire(long seenUpTo, long now, Consumer<VelocityImpulse> received) {
    while (!replaced.isEmpty() && replaced.getFirst().at() < seenUpTo) {
      replaced.removeFirst();
    }
    if (!blocks.isEmpty()) {
      long oldest = Math.max(seenUpTo, now - LONGEST_BLOCK_LAG);
      blocks.values().removeIf(block -> block.at() < oldest);
    }
    for (VelocityImpulse next = impulses.peek();
        next != null && next.sentAt() < seenUpTo;
        next = impulses.peek()) {
      received.accept(impulses.remove());
    }
  }
}
