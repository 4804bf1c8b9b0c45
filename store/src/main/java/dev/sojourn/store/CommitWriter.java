package dev.sojourn.store;

import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.common.storage.TakeoverPolicy;
import dev.sojourn.formats.document.InputException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The thread that writes batches of commits in order, and retries each until it is durable. */
final class CommitWriter implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(CommitWriter.class);
  private static final Duration RETRY = Duration.ofMillis(500);

  private final Consumer<CommitBatch> transaction;
  private final Predicate<CommitBatch> confirm;
  private final CompletableFuture<InputException> superseded = new CompletableFuture<>();
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(Thread.ofPlatform().name("store").factory());

  /** Commits that the thread has not taken yet. Guarded by {@code this}. */
  private CommitBatch waiting = new CommitBatch();

  /** Guarded by {@code this}. */
  private boolean closed;

  /** Commits that the thread has taken and not made durable. Only it touches them. */
  private CommitBatch unsaved = new CommitBatch();

  private volatile boolean failing;

  /** {@code confirm} says whether a transaction that reported a failure did in fact commit. */
  CommitWriter(Consumer<CommitBatch> transaction, Predicate<CommitBatch> confirm) {
    this.transaction = transaction;
    this.confirm = confirm;
  }

  synchronized CompletableFuture<Void> commit(List<RecordWrite> writes, TakeoverPolicy choice) {
    if (closed) {
      return CompletableFuture.failedFuture(new IllegalStateException("The store is closed"));
    }
    CompletableFuture<Void> durable = new CompletableFuture<>();
    next().add(writes, choice, durable);
    return durable;
  }

  /** Releases a lease, in the same transaction as the earlier commits or after them. */
  synchronized void release(UUID player) {
    if (!closed) {
      next().release(player);
    }
  }

  /** Runs a transaction this often, even with nothing to write. */
  @SuppressWarnings("FutureReturnValueIgnored") // flush handles its own failure.
  void keepWriting(Duration period) {
    long millis = period.toMillis();
    thread.scheduleWithFixedDelay(this::flushUnlessFailing, millis, millis, TimeUnit.MILLISECONDS);
  }

  /** A future that completes on the writer's thread after the delay. */
  @SuppressWarnings("FutureReturnValueIgnored") // The scheduled task completes the returned future.
  CompletableFuture<Void> after(Duration delay) {
    return CompletableFuture.runAsync(
        () -> {}, task -> thread.schedule(task, delay.toMillis(), TimeUnit.MILLISECONDS));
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

  CompletionStage<InputException> superseded() {
    return superseded.minimalCompletionStage();
  }

  /** Makes a last try at whatever is unsaved, and waits for it. */
  @Override
  public void close() {
    synchronized (this) {
      if (!closed) {
        closed = true;
        thread.execute(this::flush);
      }
    }
    thread.close();
    takeWaiting();
    unsaved.fail(new IllegalStateException("The store was closed while the database was failing"));
  }

  /** The batch to add to. A flush is scheduled if it was empty. The caller must hold the lock. */
  private CommitBatch next() {
    if (waiting.isEmpty()) {
      thread.execute(this::flushUnlessFailing);
    }
    return waiting;
  }

  private void flushUnlessFailing() {
    if (!failing) {
      flush();
    }
  }

  private void flush() {
    try {
      if (failing && confirm.test(unsaved)) {
        succeed();
      }
      takeWaiting();
      transaction.accept(unsaved);
    } catch (WriteLockLostException fenced) {
      giveUp(fenced);
      return;
    } catch (RuntimeException failure) {
      retryLater(failure);
      return;
    } catch (Error fatal) {
      // The executor would swallow the error, and every commit would wait for ever.
      LOG.error("The database's writer failed", fatal);
      giveUp(
          new InputException(
              "Nothing more can be saved, after " + fatal + ". Start the server again.", fatal));
      return;
    }
    if (failing) {
      failing = false;
      LOG.info("The database is taking writes again, and has caught up");
    }
    succeed();
  }

  private synchronized void takeWaiting() {
    unsaved.append(waiting);
    waiting = new CommitBatch();
  }

  private void succeed() {
    CommitBatch saved = unsaved;
    unsaved = new CommitBatch();
    saved.succeed();
  }

  private void giveUp(InputException reason) {
    synchronized (this) {
      failing = true;
      closed = true;
      takeWaiting();
    }
    unsaved.fail(reason);
    superseded.complete(reason);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // flush handles its own failure.
  private synchronized void retryLater(RuntimeException failure) {
    if (!failing) {
      LOG.error(
          "The database is not taking writes. Play goes on; saving waits for it: {}",
          DatabaseConnection.reason(failure));
      LOG.debug("The failure in full", failure);
      failing = true;
    }
    if (!closed) {
      thread.schedule(this::flush, RETRY.toMillis(), TimeUnit.MILLISECONDS);
    }
  }
}
