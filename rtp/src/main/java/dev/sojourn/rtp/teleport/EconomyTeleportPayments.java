package dev.sojourn.rtp.teleport;

import dev.sojourn.api.teleport.Economy;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Pays for teleports through an add-on's economy, which cannot take part in a commit. The money is
 * taken first, and refunded if no teleport follows. Each payment is stored meanwhile, so that the
 * next start refunds what a crash left open. The economy is called only while the stored record
 * says that a call is under way, so no payment is refunded twice.
 */
public final class EconomyTeleportPayments implements TeleportPayments {
  private static final Logger LOG = LoggerFactory.getLogger(EconomyTeleportPayments.class);

  private final Economy economy;
  private final RecordRepository recordRepository;
  private final Scheduler scheduler;

  /** Prefixes the id of each payment since this start, to tell it from those of earlier starts. */
  private final String prefix = UUID.randomUUID() + "/";

  private final AtomicLong count = new AtomicLong();
  private final Set<EconomyPayment> open = ConcurrentHashMap.newKeySet();

  /** The payments that earlier starts left to be refunded. Global thread only. */
  private final List<EconomyPayment> owed = new ArrayList<>();

  private volatile boolean stopped;

  public EconomyTeleportPayments(
      Economy economy, RecordRepository recordRepository, Scheduler scheduler) {
    this.economy = economy;
    this.recordRepository = recordRepository;
    this.scheduler = scheduler;
  }

  /**
   * Refunds what earlier starts left, once there is an economy. Close it after {@link
   * TeleportService}.
   */
  public ResourceHandle start() {
    FutureCallbacks.then(
        recordRepository.load(TeleportPaymentRecord.KIND),
        scheduler.global(),
        this::recover,
        fault -> LOG.error("The open fares cannot be read, and wait for the next start", fault));
    ResourceHandle refunding = scheduler.every(Scheduler.TICKS_PER_SECOND, this::refundOwed);
    return () -> {
      refunding.close();
      stopped = true;
      List.copyOf(open).forEach(EconomyPayment::stop);
    };
  }

  @Override
  public boolean isAvailable() {
    return !(economy instanceof OptionalEconomy borrowed) || borrowed.isPresent();
  }

  @Override
  public boolean mayAfford(Player player, long price) {
    return true;
  }

  @Override
  public void collect(
      Player player, long price, Consumer<Optional<Payment>> then, Runnable failed) {
    EconomyPayment payment =
        new EconomyPayment(
            prefix + count.incrementAndGet(),
            new TeleportPaymentRecord(player.id(), player.name(), price, false));
    FutureCallbacks.then(
        payment.take(),
        task -> scheduler.forPlayer(player, task, task),
        paid -> then.accept(paid ? Optional.of(payment) : Optional.empty()),
        fault -> {
          LOG.error("The economy failed to take {} from {}", price, player.name(), fault);
          failed.run();
        });
  }

  private void recover(Map<String, TeleportPaymentRecord> stored) {
    stored.forEach((id, record) -> {
      if (stopped || id.startsWith(prefix)) {
        return;
      }
      if (record.held()) {
        owed.add(new EconomyPayment(id, record));
      } else {
        LOG.warn(
            "The server stopped while the economy was moving a fare of {} for {} ({}), who was not teleported. If its history shows the charge and no refund, pay it back.",
            record.amount(),
            record.name(),
            record.player());
        recordRepository.begin().delete(TeleportPaymentRecord.KIND, id).submit();
      }
    });
  }

  private void refundOwed() {
    if (!owed.isEmpty() && isAvailable()) {
      owed.forEach(EconomyPayment::close);
      owed.clear();
    }
  }

  private enum State {
    /** The withdrawal waits for its record to be durable. */
    TO_TAKE,
    TAKING,
    HELD,
    /** The refund waits for its record to be durable. */
    TO_REFUND,
    OVER
  }

  /**
   * One payment, until it is spent or refunded. Any thread; the economy is called outside the lock.
   */
  private final class EconomyPayment implements Payment {
    private final String id;
    private final TeleportPaymentRecord record;
    private State state;

    EconomyPayment(String id, TeleportPaymentRecord record) {
      this.id = id;
      this.record = record;
      this.state = record.held() ? State.HELD : State.TO_TAKE;
    }

    /**
     * Completes with whether the player could pay. It never completes if the system stops before
     * the withdrawal begins.
     */
    CompletableFuture<Boolean> take() {
      open.add(this);
      CompletableFuture<Boolean> paid = new CompletableFuture<>();
      store(false)
          .then(() -> withdraw(paid))
          .otherwise(() -> {
            open.remove(this);
            paid.completeExceptionally(new IllegalStateException("The fare could not be stored"));
          })
          .submit();
      return paid;
    }

    private synchronized void withdraw(CompletableFuture<Boolean> paid) {
      if (state != State.TO_TAKE) {
        return;
      }
      state = State.TAKING;
      FutureCallbacks.then(
          CompletableFuture.supplyAsync(
              () -> economy.withdraw(record.player(), record.amount()), scheduler.offThread()),
          Runnable::run,
          taken -> {
            answered(taken);
            paid.complete(taken);
          },
          fault -> {
            answered(false);
            paid.completeExceptionally(fault);
          });
    }

    private synchronized void answered(boolean taken) {
      if (!taken) {
        end(recordRepository.begin()).submit();
      } else if (stopped) {
        end(recordRepository.begin()).submit();
        scheduler.offThread().execute(this::refund);
      } else {
        state = State.HELD;
        store(true).submit();
      }
    }

    @Override
    public synchronized void settle(Commit commit) {
      end(commit);
    }

    @Override
    public synchronized void close() {
      if (state == State.HELD) {
        state = State.TO_REFUND;
        open.add(this);
        store(false).then(this::refundRecorded).submit();
      }
    }

    private synchronized void refundRecorded() {
      if (state == State.TO_REFUND) {
        state = State.OVER;
        open.remove(this);
        scheduler
            .offThread()
            .execute(() -> {
              if (refund()) {
                recordRepository.begin().delete(TeleportPaymentRecord.KIND, id).submit();
              }
            });
      }
    }

    /**
     * Refunds at shutdown, when there are no more ticks to wait for a commit. If the store is down,
     * the refund is left to the next start.
     */
    synchronized void stop() {
      switch (state) {
        case TO_TAKE -> end(recordRepository.begin()).submit();
        case HELD, TO_REFUND -> {
          if (recordRepository.isAccepting()) {
            end(recordRepository.begin()).submit();
            scheduler.offThread().execute(this::refund);
          } else {
            state = State.OVER;
            store(true).submit();
          }
        }
        case TAKING, OVER -> {}
      }
    }

    /** Answers whether it worked. If it did not, the next start tries again. */
    private boolean refund() {
      boolean refunded =
          ExceptionGuard.runExternal(
              "Refunding " + record.amount() + " to " + record.player(),
              false,
              () -> {
                economy.refund(record.player(), record.amount());
                return true;
              });
      if (!refunded) {
        store(true).submit();
      }
      return refunded;
    }

    private Commit store(boolean held) {
      return recordRepository.begin().put(TeleportPaymentRecord.KIND, id, record.held(held));
    }

    private Commit end(Commit commit) {
      state = State.OVER;
      open.remove(this);
      return commit.delete(TeleportPaymentRecord.KIND, id);
    }
  }
}
