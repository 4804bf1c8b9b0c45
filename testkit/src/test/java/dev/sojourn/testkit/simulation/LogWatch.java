package dev.sojourn.testkit.simulation;

import dev.sojourn.core.platform.Handle;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * Copies the server's log into the trace of the thread that writes it. A logged exception is a
 * violation, since the core logs what it catches and carries on.
 */
final class LogWatch extends PrintStream {
  private static final ThreadLocal<Trace> TRACE = new ThreadLocal<>();

  private final PrintStream original;

  private LogWatch(PrintStream original) {
    super(original, true, StandardCharsets.UTF_8);
    this.original = original;
  }

  /** Captures until closed. The stream stays installed, and passes on what other threads write. */
  static synchronized Handle into(Trace trace) {
    if (!(System.err instanceof LogWatch)) {
      System.setErr(new LogWatch(System.err));
    }
    TRACE.set(trace);
    return TRACE::remove;
  }

  @Override
  public void println(String line) {
    Trace trace = TRACE.get();
    if (trace == null) {
      original.println(line);
    } else {
      trace.log(() -> "log: " + line.substring(line.indexOf(']') + 2));
    }
  }

  /** A stack trace starts with the exception itself. */
  @Override
  public void println(Object line) {
    Trace trace = TRACE.get();
    if (trace == null) {
      original.println(line);
    } else if (line instanceof Throwable thrown) {
      if (AddOns.caused(thrown)) {
        trace.reach("an add-on threw");
      } else {
        trace.violate(Rule.NO_EXCEPTION, "The server logged an exception", thrown);
      }
    }
  }
}
