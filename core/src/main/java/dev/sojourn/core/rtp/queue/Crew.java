package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.rtp.spot.Verdict;
import dev.sojourn.formats.block.ChunkPos;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A fixed number of slots, each of which loads some chunks, checks one and reports the result. A
 * load that never completes keeps its slot, so stuck loads cannot pile up on the platform.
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
   * Loads the chunks within {@code radius} of {@code chunk}, and then checks {@code chunk}.
   *
   * @param check runs on the chunk's thread, and gives its result once
   * @param report runs on the global thread, and must release the tickets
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
