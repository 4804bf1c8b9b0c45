package dev.sojourn.server.watchdog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.common.text.PlayerTextSanitizer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Ends the process at once, with one line that says why. It works with the heap full. */
public final class CrashReporter {
  private static final int EXIT_CODE = 1;
  private static final Duration REPORT_TIMEOUT = Duration.ofSeconds(5);
  private static final String SAVED_NOTICE = " All that players were told is saved.";

  private final Path logs;
  private final FileOutputStream stderr = new FileOutputStream(FileDescriptor.err);
  private final Semaphore begun = new Semaphore(0);
  private final byte[] outOfHeap;

  /** {@code logs} gets the line too, and the details in {@code crash.txt}, if it exists by then. */
  public CrashReporter(Path logs) {
    this.logs = logs;
    this.outOfHeap =
        line(
            "its heap of %d MiB ran out. Give Java more with -Xmx, or lower server.max-players or server.view-distance."
                .formatted(Runtime.getRuntime().maxMemory() >> 20));
    // The first halt would load classes, for which there may be no room. This loads them now.
    Runtime.getRuntime().removeShutdownHook(new Thread());
    Thread.ofPlatform().daemon().name("crash").start(this::haltIfReportHangs);
  }

  /** This and the other methods never return. */
  void outOfHeap() {
    halt(outOfHeap, null);
  }

  void haltWith(Throwable fault) {
    try {
      if (!isOutOfHeap(fault)) {
        String cause = PlayerTextSanitizer.oneLine(fault.toString());
        haltWith(
            "the thread \"%s\" met %s.".formatted(Thread.currentThread().getName(), cause),
            ExceptionUtils.getStackTrace(fault));
      }
    } finally {
      outOfHeap();
    }
  }

  void haltWith(String reason, String details) {
    halt(line(reason + " The details are in " + logs.resolve("crash.txt") + "."), details);
  }

  private static boolean isOutOfHeap(Throwable fault) {
    String kind = fault.getMessage();
    return fault instanceof OutOfMemoryError
        && kind != null
        && (kind.startsWith("Java heap space") || kind.startsWith("GC overhead"));
  }

  private static byte[] line(String reason) {
    return ("The server has stopped: " + reason + SAVED_NOTICE + System.lineSeparator())
        .getBytes(UTF_8);
  }

  /** The first caller keeps the lock. It bypasses the logger, whose threads may be dead. */
  private synchronized void halt(byte[] line, @Nullable String details) {
    try {
      begun.release();
      try {
        stderr.write(line);
      } finally {
        Files.write(logs.resolve("sojourn.log"), line, StandardOpenOption.APPEND);
        if (details != null) {
          Files.writeString(logs.resolve("crash.txt"), details);
        }
      }
    } catch (IOException _) {
      // There is nowhere left to say so.
    } finally {
      Runtime.getRuntime().halt(EXIT_CODE);
    }
  }

  /** A write to a paused terminal or a hung disk never returns. */
  private void haltIfReportHangs() {
    begun.acquireUninterruptibly();
    try {
      Thread.sleep(REPORT_TIMEOUT);
    } catch (InterruptedException _) {
      // Then it halts sooner.
    } finally {
      Runtime.getRuntime().halt(EXIT_CODE);
    }
  }
}
