package dev.sojourn.server.watchdog;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import dev.sojourn.server.network.ClientSocketListener;
import dev.sojourn.server.network.ConnectionThreads;
import java.util.Set;
import net.minestom.server.thread.MinestomThread;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;

/**
 * Crashes the server on a fatal error, wherever it turns up: uncaught, or caught by one of the many
 * handlers that log a fault and go on.
 */
public final class FatalErrorHandler extends TurboFilter {
  private static final Logger LOG = LoggerFactory.getLogger(FatalErrorHandler.class);
  private static final int DEEPEST_CAUSE = 16;

  /** With those of the tick, the threads that the server cannot do without. */
  private static final Set<String> VITAL_THREADS =
      Set.of("main", ClientSocketListener.THREAD, ServerWatchdog.THREAD);

  private final CrashReporter crash;

  private FatalErrorHandler(CrashReporter crash) {
    this.crash = crash;
  }

  /** Installs the handler for the rest of the process's life. */
  public static void install(CrashReporter crash) {
    FatalErrorHandler errors = new FatalErrorHandler(crash);
    Thread.setDefaultUncaughtExceptionHandler(errors::uncaught);
    ((LoggerContext) LoggerFactory.getILoggerFactory()).addTurboFilter(errors);
  }

  /** Minestom's exception handler. Its own would only print a fatal error that a task wrapped. */
  public static void report(Throwable fault) {
    if (!ConnectionThreads.rejectCurrentPacket(fault)) {
      LOG.error("A fault", fault);
    }
  }

  @Override
  public FilterReply decide(
      @Nullable Marker marker,
      ch.qos.logback.classic.Logger logger,
      Level level,
      @Nullable String format,
      Object @Nullable [] arguments,
      @Nullable Throwable thrown) {
    crashIfFatal(thrown);
    if (arguments != null
        && arguments.length > 0
        && arguments[arguments.length - 1] instanceof Throwable last) {
      crashIfFatal(last);
    }
    return FilterReply.NEUTRAL;
  }

  private void uncaught(Thread thread, Throwable fault) {
    crashIfFatal(fault);
    if (thread instanceof MinestomThread || VITAL_THREADS.contains(thread.getName())) {
      crash.haltWith(fault);
    }
    LOG.error("The thread {} failed", thread.getName(), fault);
  }

  /** A stack that overflows is unwound, and takes with it only the work that was on it. */
  private void crashIfFatal(@Nullable Throwable thrown) {
    Throwable fault = thrown;
    for (int depth = 0; fault != null && depth < DEEPEST_CAUSE; depth++) {
      if (fault instanceof VirtualMachineError && !(fault instanceof StackOverflowError)) {
        crash.haltWith(fault);
      }
      fault = fault.getCause();
    }
  }
}
