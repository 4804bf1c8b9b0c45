package dev.sojourn.core.player;

import dev.sojourn.core.platform.Bodies;
import dev.sojourn.core.platform.Body;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.storage.Lease;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Write;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Loads, holds and releases the data of this server's players, from before they join until after
 * they quit.
 */
public final class Accounts {
  /**
   * The record of a {@link Body#state}. It follows the player between servers, while each server
   * keeps its own location for them.
   */
  public static final Kind<String> BODY = Kind.json("body", String.class);

  private static final Logger LOG = LoggerFactory.getLogger(Accounts.class);

  private final Journal journal;
  private final Bodies bodies;
  private final Map<UUID, Stay> open = new ConcurrentHashMap<>();
  private final List<Consumer<Mail>> recipients = new CopyOnWriteArrayList<>();
  private final Set<Kind<?>> readAhead = new CopyOnWriteArraySet<>();

  public Accounts(Journal journal, Bodies bodies) {
    this.journal = journal;
    this.bodies = bodies;
  }

  /**
   * Another server has sent a record to a player whose data is open here. Published on the global
   * thread.
   */
  public record Mail(UUID player) {}

  /** How an attempt to open a player's data ended. */
  public sealed interface Login {
    record Opened(Account account) implements Login {}

    /** Another connection has the data open, on this server or on one that shares its database. */
    record AlreadyHere() implements Login {}

    /** The store is failing. The login is refused, so that nobody joins without their inventory. */
    record Unavailable() implements Login {}
  }

  /**
   * Leases and reads a player's records, before they join. Any thread; it completes off-thread and
   * never fails. If the player then does not join, the caller must {@link #release} the data.
   */
  public CompletableFuture<Login> open(UUID player) {
    Stay stay = new Stay(player);
    if (open.putIfAbsent(player, stay) != null) {
      return CompletableFuture.completedFuture(new Login.AlreadyHere());
    }
    return journal
        .lease(player, stay)
        .thenApply(lease -> lease.map(stay::begin).orElseGet(Login.AlreadyHere::new))
        .exceptionally(failure -> {
          Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
          LOG.warn("The records of player {} cannot be read: {}", player, cause.getMessage());
          return new Login.Unavailable();
        })
        .thenApply(login -> {
          if (!(login instanceof Login.Opened)) {
            open.remove(player, stay);
          }
          return login;
        });
  }

  /**
   * Decodes this kind off the tick when a player's data opens. Use it for kinds with many records.
   */
  public void readAhead(Kind<?> kind) {
    readAhead.add(kind);
  }

  /** Closes a player's data without saving it, so that other servers may lease it. Any thread. */
  public void release(UUID player) {
    Stay stay = open.get(player);
    if (stay != null) {
      stay.end();
      open.remove(player, stay);
    }
  }

  /** The data of a player who is online, or whose quit event is being handled. Any thread. */
  public Account of(Player player) {
    Stay stay = open.get(player.id());
    if (stay == null) {
      throw new IllegalStateException(player.name() + " has no open account");
    }
    return stay.account;
  }

  /**
   * Whether a player may start a payment. One whom another server has taken over, and who is not
   * yet disconnected, may not: the payment would {@linkplain OnTakeover#STOP stop} this server.
   */
  public boolean mayPay(Player player) {
    // In this order, since the store reports lost leases before it accepts commits again.
    return journal.isAccepting() && !of(player).isLost();
  }

  /** Adds the player's current position and inventory to a commit. Call on the player's thread. */
  public Commit save(Commit commit, Player player) {
    bodies.capture(player).ifPresent(body -> of(player).putBody(commit, body));
    return commit;
  }

  /**
   * Stores a record for a player, online or not, unless they have one with that id. It is the only
   * way to write to data that is not open here, and it reaches a player who is on another server.
   * Any thread.
   */
  public <T> void send(Commit commit, UUID player, Kind<T> kind, String id, T value) {
    Key key = new Key(new Owner.OfPlayer(player), kind.name(), id);
    Write.PutIfAbsent write = new Write.PutIfAbsent(key, kind.encode().apply(value));
    Runnable adopt =
        () -> Optional.ofNullable(open.get(player)).ifPresent(stay -> stay.account.adopt(write));
    adopt.run();
    // Again once durable, in case the player's data opens before the commit is submitted.
    commit.add(write).then(adopt);
  }

  /** Calls the listener off-thread whenever another server sends a record, until closed. */
  Handle onMail(Consumer<Mail> recipient) {
    recipients.add(recipient);
    return () -> recipients.remove(recipient);
  }

  /**
   * A player's open data and its lease. The lease may arrive after the login has been abandoned.
   */
  private final class Stay implements Lease.Holder {
    private final UUID player;
    private final Account account;
    private Handle release = () -> {};
    private boolean ended;

    Stay(UUID player) {
      this.player = player;
      this.account = new Account(player, journal);
    }

    synchronized Login begin(Lease lease) {
      if (ended) {
        lease.release().close();
        return new Login.Unavailable();
      }
      release = lease.release();
      account.fill(lease.records());
      readAhead.forEach(kind -> account.all(kind, value -> false));
      return new Login.Opened(account);
    }

    synchronized void end() {
      ended = true;
      release.close();
    }

    @Override
    public void lost() {
      account.lose();
    }

    @Override
    public void received(Map<Key, Blob> records) {
      account.catchUp(records);
      recipients.forEach(recipient -> recipient.accept(new Mail(player)));
    }
  }
}
