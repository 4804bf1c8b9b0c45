package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.rtp.spot.Verdict;
import dev.sojourn.formats.block.ChunkPos;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A few hands that each load some chunks, check one and report. A load that never ends keeps its
 * hand: to give up and start another would only pile more work on a platform that is stuck.
 */
final class Crew {
  private static final int HANDS = 8;

  private final String world;
  private final Tickets tickets;
  private final Pace pace;
  private final Executor global;
  private int busy;

  Crew(String world, Tickets tickets, Pace pace, Executor global) {
    this.world = world;
    this.tickets = tickets;
    this.pace = pace;
    this.global = global;
  }

  int busy() {
    return busy;
  }

  boolean hasFreeHand() {
    return busy < HANDS;
  }

  /**
   * Holds the chunks within {@code radius} of one, and then checks that one.
   *
   * @param check runs on the chunk's owner, and gives its verdict once
   * @param report runs on the global owner, and takes over the tickets
   */
  void send(
      ChunkPos chunk,
      int radius,
      Consumer<Consumer<Verdict>> check,
      BiConsumer<Verdict, Handle> report) {
    Tickets.Batch held = tickets.hold(chunk.around(radius));
    busy++;
    Consumer<Verdict> finish =
        verdict ->
            global.execute(() -> {
              busy--;
              report.accept(verdict, held);
            });
    held.whenSettled(() -> pace.submit(world, chunk, () -> check.accept(finish)));
  }
}
