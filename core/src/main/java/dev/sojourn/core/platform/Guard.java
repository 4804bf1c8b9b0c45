package dev.sojourn.core.platform;

import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Catches and logs exceptions, so that one failing listener, task or add-on does not stop others.
 */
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
   * Runs an add-on's or a host's code, and logs whatever it throws. It catches every throwable,
   * because other JVM languages throw undeclared checked exceptions, and errors for such things as
   * unimplemented code.
   */
  public static void foreign(String what, Runnable work) {
    try {
      work.run();
    } catch (Throwable fault) {
      LOG.error("{} failed", what, fault);
    }
  }

  /**
   * As {@link #foreign(String, Runnable)}, with a result. Returns the fallback if the code throws.
   */
  public static <T> T foreign(String what, T fallback, Supplier<T> question) {
    try {
      return question.get();
    } catch (Throwable fault) {
      LOG.error("{} failed", what, fault);
      return fallback;
    }
  }
}
