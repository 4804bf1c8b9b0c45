package dev.sojourn.api.teleport;

import java.util.UUID;

/**
 * Money to pay for teleports with, in place of Sojourn's coins. It is called off the tick, on any
 * thread, and may wait.
 *
 * <p>It cannot join Sojourn's transaction, so Sojourn stores each fare until it is spent, and
 * refunds at the next start those that a crash left. One whose call was under way at the crash is
 * refunded too, and logged, since the player may have gained it.
 */
public interface Economy {
  /** Takes the whole amount and answers true, or takes nothing and answers false. */
  boolean withdraw(UUID player, long amount);

  /**
   * Gives back what was taken for a teleport that did not happen. The player may have left. If it
   * throws it must give nothing, since it is called again at the next start.
   */
  void refund(UUID player, long amount);
}
