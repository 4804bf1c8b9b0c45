package dev.sojourn.api.teleport;

import java.util.concurrent.CompletionStage;

/**
 * Has a veto over landings, as a claims add-on needs. It is asked when a spot is queued, and again
 * just before a player is sent there. A no is not remembered. It is asked on a tick thread, and may
 * answer from any.
 */
@FunctionalInterface
public interface Verifier {
  /**
   * Called on the tick thread that owns the place, so it must not wait. An answer that is already
   * complete delays nobody; one that fails, or takes two seconds, is a no.
   */
  CompletionStage<Boolean> allows(Landing landing);
}
