package dev.sojourn.store;

import dev.sojourn.core.storage.Write;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The thread that writes groups of commits in order, and tries again until each is durable. */
final class Writer implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Writer.class);
  private static final Duration RETRY = Duration.ofMillis(500);

  private final Consumer<Collection<Write>> transaction;
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(Thread.ofPlatform().name("store").factory());

  /** Commits that the thread has not taken yet. Guarded by {@code this}. */
  private Group waiting = new Group();

  /** Guarded by {@code this}. */
  private boolean closed;

  /** Commits that the thread has taken and not made durable. Only it touches them. */
  private Group unsaved = new Group();

  private volatile boolean failing;

  Writer(Consumer<Collection<Write>> transaction) {
    this.transaction = transaction;
  }

  synchronized CompletableFuture<Void> commit(List<Write> writes) {
    if (closed) {
      return CompletableFuture.failedFuture(new IllegalStateException("The store is closed"));
    }
    if (waiting.isEmpty()) {
      thread.execute(this::flushUnlessFailing);
    }
    CompletableFuture<Void> durable = new CompletableFuture<>();
    waiting.add(writes, durable);
    return durable;
  }

  /** Runs a query once every earlier commit is durable. */
  <T> CompletableFuture<T> read(Supplier<T> query) {
    try {
      return CompletableFuture.supplyAsync(
          () -> {
            if (failing) {
              throw new IllegalStateException("The database is not taking writes");
            }
            return query.get();
          },
          thread);
    } catch (RejectedExecutionException storeClosed) {
      return CompletableFuture.failedFuture(storeClosed);
    }
  }

  boolean isFailing() {
    return failing;
  }

  /** Makes a last try at whatever is unsaved, and waits for it. */
  @Override
  public void close() {
    synchronized (this) {
      if (closed) {
        return;
      }
      closed = true;
      thread.execute(this::flush);
    }
    thread.close();
    unsaved.fail(new IllegalStateException("The store was closed while the database was failing"));
  }

  private void flushUnlessFailing() {
    if (!failing) {
      flush();
    }
  }

  private void flush() {
    synchronized (this) {
      unsaved.absorb(waiting);
      waiting = new Group();
    }
    try {
      Collection<Write> writes = unsaved.writes();
      if (!writes.isEmpty()) {
        transaction.accept(writes);
      }
    } catch (RuntimeException failure) {
      retryLater(failure);
      return;
    }
    if (failing) {
      LOG.info("The database is taking writes again, and has caught up");
      failing = false;
    }
    Group saved = unsaved;
    unsaved = new Group();
    saved.succeed();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // flush handles its own failure.
  private synchronized void retryLater(RuntimeException failure) {
    if (!failing) {
      LOG.error("The database is not taking writes. Play goes on; saving waits for it", failure);
      failing = true;
    }
    if (!closed) {
      thread.schedule(this::flush, RETRY.toMillis(), TimeUnit.MILLISECONDS);
    }
  }
}
