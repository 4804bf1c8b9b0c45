package dev.sojourn.platform;

import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Catches and logs exceptions, so that one failing listener, task or add-on does not stop others.
 */
public final class ExceptionGuard {
  private static final Logger LOG = LoggerFactory.getLogger(ExceptionGuard.class);

  private ExceptionGuard() {}

  /**
   * Runs the work, and logs what it throws. An {@link AssertionError} passes through, so that a
   * test cannot fail unseen.
   */
  public static void run(String description, Runnable work) {
    try {
      work.run();
    } catch (AssertionError failedTest) {
      throw failedTest;
    } catch (Throwable fault) {
      LOG.error("{} failed", description, fault);
    }
  }

  /**
   * Runs an add-on's or a host's code, and logs whatever it throws. It catches every throwable,
   * because other JVM languages throw undeclared checked exceptions, and errors for such things as
   * unimplemented code.
   */
  public static void runExternal(String description, Runnable work) {
    try {
      work.run();
    } catch (Throwable fault) {
      LOG.error("{} failed", description, fault);
    }
  }

  /**
   * As {@link #runExternal(String, Runnable)}, with a result. Returns the fallback if the code
   * throws.
   */
  public static <T> T runExternal(String description, T fallback, Supplier<T> supplier) {
    try {
      return supplier.get();
    } catch (Throwable fault) {
      LOG.error("{} failed", description, fault);
      return fallback;
    }
  }
}
