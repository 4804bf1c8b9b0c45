package dev.sojourn.rtp.queue;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.rtp.spot.SpotCheckResult;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A fixed number of slots, each of which loads some chunks, checks one and reports the result. A
 * load that never completes keeps its slot, so stuck loads cannot pile up on the platform.
 */
final class ChunkLoadPool {
  private static final int SLOTS = 8;

  private final String world;
  private final RegionChunkTickets tickets;
  private final ChunkCheckThrottle throttle;
  private final Executor global;
  private int busy;

  ChunkLoadPool(
      String world, RegionChunkTickets tickets, ChunkCheckThrottle throttle, Executor global) {
    this.world = world;
    this.tickets = tickets;
    this.throttle = throttle;
    this.global = global;
  }

  int busy() {
    return busy;
  }

  boolean hasFreeSlot() {
    return busy < SLOTS;
  }

  /**
   * Loads the chunks within {@code radius} of {@code chunk}, and then checks {@code chunk}.
   *
   * @param check runs on the chunk's thread, and gives its result once
   * @param report runs on the global thread, and must release the tickets
   */
  void loadAndCheck(
      ChunkPos chunk,
      int radius,
      Consumer<Consumer<SpotCheckResult>> check,
      BiConsumer<SpotCheckResult, ResourceHandle> report) {
    RegionChunkTickets.Batch held = tickets.hold(chunk.around(radius));
    busy++;
    Consumer<SpotCheckResult> finish =
        result ->
            global.execute(() -> {
              busy--;
              report.accept(result, held);
            });
    held.whenSettled(() -> throttle.submit(world, chunk, () -> check.accept(finish)));
  }
}
