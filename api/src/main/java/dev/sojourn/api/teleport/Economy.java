package dev.sojourn.api.teleport;

import java.util.UUID;

/**
 * Money to pay for teleports with, in place of Sojourn's coins. It is called off the tick, on any
 * thread, and may wait.
 *
 * <p>It cannot join Sojourn's transaction, so a crash between a withdrawal and the move can lose
 * one fare.
 */
public interface Economy {
  /** Takes the whole amount and answers true, or takes nothing and answers false. */
  boolean withdraw(UUID player, long amount);

  /** Gives back what was taken for a teleport that did not happen. The player may have left. */
  void refund(UUID player, long amount);
}
