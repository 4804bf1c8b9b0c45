package dev.sojourn.core.platform.guest;

import dev.sojourn.core.platform.Guard;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A small thread pool of the plugin's own, whose threads end when idle. The host's pool would
 * discard waiting tasks when the plugin stops, and one of them may be a refund. Any thread.
 */
final class Workers implements Executor {
  private static final int THREADS = 4;

  private final ThreadPoolExecutor pool;
  private final AtomicInteger unfinished = new AtomicInteger();

  Workers() {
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
        Thread.currentThread().setContextClassLoader(Workers.class.getClassLoader());
        Guard.run("A background task", task);
      } finally {
        unfinished.decrementAndGet();
      }
    });
  }

  boolean isIdle() {
    return unfinished.get() == 0;
  }
}
