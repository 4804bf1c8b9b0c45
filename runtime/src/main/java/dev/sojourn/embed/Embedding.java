package dev.sojourn.embed;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.runtime.addon.AddOns;
import dev.sojourn.runtime.config.ServerFolder;
import dev.sojourn.runtime.wiring.Systems;
import dev.sojourn.store.SqlStore;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.thread.TickSchedulerThread;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Starts and stops Sojourn once on a host's server, from the first check to the last save. Any
 * thread.
 */
final class Embedding {
  private static final Logger LOG = LoggerFactory.getLogger(Embedding.class);

  /** An event node of this name marks a server on which Sojourn runs. */
  private static final String MARK = "sojourn";

  private static final Duration POLL = Duration.ofMillis(50);
  private static final Duration LAST_TICK_PATIENCE = Duration.ofSeconds(10);

  private final ServerProcess process;
  private final Handles opened = new Handles();
  private final Lodger lodger;
  private final CompletableFuture<Void> ready = new CompletableFuture<>();
  private final AtomicBoolean leaving = new AtomicBoolean();
  private final CountDownLatch left = new CountDownLatch(1);

  Embedding(ServerProcess process, Wishes wishes) {
    if (wishes.systems.isEmpty()) {
      throw new IllegalStateException("Choose at least one of teleport(), sites() and dungeons()");
    }
    this.process = process;
    try {
      opened.add(mark());
      lodger = open(wishes);
    } catch (RuntimeException failure) {
      opened.close();
      throw failure;
    }
    Futures.then(lodger.start(), Runnable::run, ready::complete, this::giveUp);
  }

  CompletionStage<Void> ready() {
    return ready.minimalCompletionStage();
  }

  void close() {
    if (lodger.scheduler().onTick() || Thread.currentThread() instanceof TickSchedulerThread) {
      leave();
    } else {
      leaveFromAfar();
    }
    synchronized (opened) {
      opened.close();
    }
  }

  private Handle mark() {
    EventNode<Event> events = process.eventHandler();
    if (!events.findChildren(MARK).isEmpty()) {
      throw new IllegalStateException("Sojourn is running on this server: close it first");
    }
    EventNode<Event> mark = EventNode.all(MARK);
    events.addChild(mark);
    return () -> events.removeChild(mark);
  }

  private Lodger open(Wishes wishes) {
    ServerFolder folder = wishes.folder;
    AddOns addOns = opened.add(AddOns.of(wishes.addOns, folder.addons()));
    Systems systems = Systems.with(addOns);
    Papers papers = Papers.read(wishes, systems);
    papers.requireDungeons(wishes.gateways.keySet(), systems);

    folder.create();
    SqlStore store = SqlStore.open(papers.storage(), folder.database());
    opened.add(() -> closeStore(store));
    folder.furnish(papers.sections());
    addOns.log();
    papers.rules().warnings().forEach(warning -> LOG.warn("{}", warning));
    Lodger made = new Lodger(process, wishes, systems, papers, store);
    Futures.then(
        store.superseded().toCompletableFuture(),
        made.scheduler().global(),
        this::giveUp,
        this::giveUp);
    return made;
  }

  private static void closeStore(SqlStore store) {
    store.close();
    if (!store.isAccepting()) {
      LOG.error(
          "The database was not taking writes as Sojourn closed. What changed since it first failed is lost.");
    }
  }

  private void giveUp(Throwable failure) {
    LOG.error("Sojourn cannot run, and closes", failure);
    ready.completeExceptionally(failure);
    Thread.ofPlatform().name("sojourn-close").start(this::close);
  }

  /**
   * Asks the tick thread to stop the runtime, and waits. If there are no ticks, or they end first,
   * this thread stops it.
   */
  private void leaveFromAfar() {
    lodger.scheduler().global().execute(this::leave);
    boolean interrupted = Thread.interrupted();
    while (left.getCount() > 0) {
      try {
        if (!process.isAlive()) {
          awaitLastTick();
          leave();
        }
        var _ = left.await(POLL.toMillis(), TimeUnit.MILLISECONDS);
      } catch (InterruptedException _) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Minestom runs its shutdown tasks while its last tick may still be under way. */
  private static void awaitLastTick() throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread instanceof TickSchedulerThread) {
        thread.join(LAST_TICK_PATIENCE);
      }
    }
  }

  private void leave() {
    if (leaving.compareAndSet(false, true)) {
      try {
        lodger.close();
      } finally {
        left.countDown();
        ready.completeExceptionally(new IllegalStateException("Sojourn was closed as it started"));
      }
    }
  }
}
