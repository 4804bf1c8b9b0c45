package dev.sojourn.common.economy;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.platform.ResourceHandle;

/** A secured price. Closing it leaves the money with the player, unless it was settled first. */
public interface PendingPayment extends ResourceHandle {
  PendingPayment FREE = commit -> {};

  /** Makes the payment final, in the commit of what it pays for. */
  void settle(Commit commit);

  @Override
  default void close() {}
}
