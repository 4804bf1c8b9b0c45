package dev.sojourn.server.watchdog;

import dev.sojourn.platform.ResourceHandle;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.RuntimeMXBean;
import java.lang.ref.SoftReference;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.server.ServerTickMonitorEvent;

/** Crashes the server if its ticks stop, or its heap runs out where nobody reports it. */
public final class ServerWatchdog implements ResourceHandle {
  static final String THREAD = "watchdog";

  private static final int STALL_CHECKS = 60;
  private static final double FULL = 0.9;

  private final CrashReporter crash;
  private final Duration period;
  private final TickStallDetector stalls = new TickStallDetector(STALL_CHECKS);
  private final GcThrashDetector thrashing = new GcThrashDetector();
  private final RuntimeMXBean runtime = ManagementFactory.getRuntimeMXBean();

  /** ZGC and Shenandoah count the work that they do beside the program as "Cycles". */
  private final List<GarbageCollectorMXBean> pausingCollectors =
      ManagementFactory.getGarbageCollectorMXBeans().stream()
          .filter(collector -> !collector.getName().endsWith("Cycles"))
          .toList();

  private final Thread thread;
  private volatile boolean closed;

  /** The JVM clears this before it throws an OutOfMemoryError, which a future may then swallow. */
  private SoftReference<Object> canary = new SoftReference<>(new Object());

  /** Starts watching, and allows a tick one minute, as the game does. */
  public ServerWatchdog(ServerProcess process, CrashReporter crash) {
    this(process, crash, Duration.ofSeconds(1));
  }

  ServerWatchdog(ServerProcess process, CrashReporter crash, Duration period) {
    this.crash = crash;
    this.period = period;
    process.eventHandler().addListener(ServerTickMonitorEvent.class, _ -> stalls.ticked());
    process.scheduler().buildShutdownTask(this::minestomStops);
    thread = Thread.ofPlatform().daemon().name(THREAD).start(this::watch);
  }

  /** Call it before Minestom is stopped. */
  @Override
  public void close() {
    closed = true;
    thread.interrupt();
  }

  private void watch() {
    try {
      while (!closed) {
        checkHeap();
        if (stalls.checkIsStalled()) {
          long seconds = period.multipliedBy(STALL_CHECKS).toSeconds();
          crash.haltWith("a tick did not end in " + seconds + " seconds.", threadDump());
        }
        Thread.sleep(period);
      }
    } catch (InterruptedException _) {
      // It has been closed.
    }
  }

  /** A single huge allocation also clears the canary, but leaves the heap far from full. */
  private void checkHeap() {
    if (canary.get() == null) {
      System.gc();
      if (isHeapFull()) {
        crash.outOfHeap();
      }
      canary = new SoftReference<>(new Object());
    }
    long paused = 0;
    for (GarbageCollectorMXBean collector : pausingCollectors) {
      paused += collector.getCollectionTime();
    }
    if (thrashing.checkIsThrashing(runtime.getUptime(), paused, isHeapFull())) {
      crash.outOfHeap();
    }
  }

  private static boolean isHeapFull() {
    Runtime jvm = Runtime.getRuntime();
    return jvm.totalMemory() - jvm.freeMemory() > FULL * jvm.maxMemory();
  }

  /** Minestom stops itself on an OutOfMemoryError, calls no handler, and leaves the process up. */
  private void minestomStops() {
    if (!closed) {
      crash.outOfHeap();
    }
  }

  private static String threadDump() {
    StringBuilder dump = new StringBuilder();
    Thread.getAllStackTraces()
        .forEach((thread, stack) -> {
          dump.append("\"%s\" %s%n".formatted(thread.getName(), thread.getState()));
          Arrays.stream(stack).forEach(frame -> dump.append("\tat %s%n".formatted(frame)));
        });
    return dump.toString();
  }
}
