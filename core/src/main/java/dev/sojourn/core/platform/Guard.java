package dev.sojourn.core.platform;

import java.util.function.Supplier;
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
    } catch (AssertionError failedTest) {
      throw failedTest;
    } catch (Throwable fault) {
      LOG.error("{} failed", what, fault);
    }
  }

  /**
   * Runs an add-on's or a host's code, and logs whatever it throws. Other languages throw checked
   * exceptions freely, and errors for such things as unwritten code.
   */
  public static void foreign(String what, Runnable work) {
    try {
      work.run();
    } catch (Throwable fault) {
      LOG.error("{} failed", what, fault);
    }
  }

  /** As {@link #foreign(String, Runnable)}, for an answer: the fallback if the code throws. */
  public static <T> T foreign(String what, T fallback, Supplier<T> question) {
    try {
      return question.get();
    } catch (Throwable fault) {
      LOG.error("{} failed", what, fault);
      return fallback;
    }
  }
}
