package dev.sojourn.common.player;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.platform.ResourceHandle;
import java.util.function.Consumer;

/** A reserved payment. Closing it returns the money to the player, unless it was settled first. */
public interface PendingPayment extends ResourceHandle {
  /** Makes the payment final, in the commit of what it pays for. */
  void settle(Commit commit);

  /** A payment that is taken only in the commit, and so never needs a refund. */
  static PendingPayment takenOnCommit(Consumer<Commit> take) {
    return new PendingPayment() {
      @Override
      public void settle(Commit commit) {
        take.accept(commit);
      }

      @Override
      public void close() {}
    };
  }

  /** A payment that cannot be part of a commit, and so has already been taken. */
  static PendingPayment prepaid(Runnable refund) {
    return new PendingPayment() {
      private boolean refundable = true;

      @Override
      public void settle(Commit commit) {
        refundable = false;
      }

      @Override
      public void close() {
        if (refundable) {
          refundable = false;
          refund.run();
        }
      }
    };
  }
}
