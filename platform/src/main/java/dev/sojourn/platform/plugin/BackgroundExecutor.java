package dev.sojourn.platform.plugin;

import dev.sojourn.platform.ExceptionGuard;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A small thread pool of the plugin's own, whose threads end when idle. The host's pool would
 * discard waiting tasks when the plugin stops, and one of them may be a refund. Any thread.
 */
final class BackgroundExecutor implements Executor {
  private static final int THREADS = 4;

  private final ThreadPoolExecutor pool;
  private final AtomicInteger unfinished = new AtomicInteger();

  BackgroundExecutor() {
    pool =
        new ThreadPoolExecutor(
            THREADS,
            THREADS,
            5,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().name("sojourn-worker-", 1).daemon().factory());
    pool.allowCoreThreadTimeOut(true);
  }

  @Override
  public void execute(Runnable task) {
    unfinished.incrementAndGet();
    pool.execute(() -> {
      try {
        // Libraries load their classes through the context loader, which starts as the host's.
        Thread.currentThread().setContextClassLoader(BackgroundExecutor.class.getClassLoader());
        ExceptionGuard.run("A background task", task);
      } finally {
        unfinished.decrementAndGet();
      }
    });
  }

  boolean isIdle() {
    return unfinished.get() == 0;
  }
}
