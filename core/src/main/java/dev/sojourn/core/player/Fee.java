package dev.sojourn.core.player;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.storage.Commit;
import java.util.function.Consumer;

/** A reserved payment. Closing it returns the money to the player, unless it was settled first. */
public interface Fee extends Handle {
  /** Makes the payment final, in the commit of what it pays for. */
  void settle(Commit commit);

  /** A payment that is taken only in the commit, and so never needs a refund. */
  static Fee due(Consumer<Commit> take) {
    return new Fee() {
      @Override
      public void settle(Commit commit) {
        take.accept(commit);
      }

      @Override
      public void close() {}
    };
  }

  /** A payment that cannot be part of a commit, and so has already been taken. */
  static Fee prepaid(Runnable refund) {
    return new Fee() {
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
