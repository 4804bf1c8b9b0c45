package dev.sojourn.core.platform;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a fault in one listener, task or add-on from stopping the others. */
public final class Guard {
  private static final Logger LOG = LoggerFactory.getLogger(Guard.class);

  private Guard() {}

  /**
   * Runs the work, and logs what it throws. An {@link AssertionError} passes through, so that a
   * test cannot fail unseen.
   */
  public static void run(String what, Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | LinkageError | StackOverflowError fault) {
      LOG.error("{} failed", what, fault);
    }
  }
}
