package dev.sojourn.core.player;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.storage.Commit;
import java.util.function.Consumer;

/** Money that is secured, and is the player's again when this is closed unless it was settled. */
public interface Fee extends Handle {
  /** Makes it final, with the commit of what it pays for. */
  void settle(Commit commit);

  /** Money that is taken only in the commit, and so is never given back. */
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

  /** Money that cannot join a commit, and so has been taken already. */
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
