package dev.sojourn.core.storage;

import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.document.InputException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Typed access to the {@link Store}: loads and decodes records, and begins commits. */
public final class Journal {
  /** The message for an action that was refused because the store is not accepting commits. */
  public static final Message UNAVAILABLE = Message.of("player.storage-unavailable");

  private static final Logger LOG = LoggerFactory.getLogger(Journal.class);

  private final Store store;
  private final Scheduler scheduler;

  public Journal(Store store, Scheduler scheduler) {
    this.store = store;
    this.scheduler = scheduler;
  }

  /**
   * Whether a player may start something that needs a commit. What is already under way commits
   * regardless, and is announced when the store has recovered.
   */
  public boolean isAccepting() {
    return store.isAccepting();
  }

  public Commit begin() {
    return new Commit(store, scheduler.global());
  }

  /**
   * Commits a change that the sender asked for, and sends {@code done} once it is durable. If the
   * store is not accepting commits, it tells the sender so and changes nothing.
   */
  public void attempt(Sender asker, Consumer<Commit> change, Message done) {
    if (!isAccepting()) {
      asker.tell(UNAVAILABLE);
      return;
    }
    Commit commit = begin();
    change.accept(commit);
    commit.then(() -> asker.tell(done)).submit();
  }

  /**
   * This server's records of one kind, by id, without any that were set aside. Completes
   * off-thread.
   */
  public <T> CompletableFuture<Map<String, T>> load(Kind<T> kind) {
    return store
        .readServer(kind.name())
        .thenApplyAsync(
            rows -> {
              Map<String, T> records = new LinkedHashMap<>();
              rows.forEach((key, body) ->
                  decode(kind, key, body).ifPresent(value -> records.put(key.id(), value)));
              return records;
            },
            scheduler.offThread());
  }

  /**
   * Loads a server record that other records depend on, and that is therefore never set aside.
   * Completes off-thread, with an {@link InputException} that says {@code refusal} if the record
   * cannot be read.
   */
  <T> CompletableFuture<Optional<T>> loadVital(Kind<T> kind, String id, String refusal) {
    Key key = new Key(Owner.SERVER, kind.name(), id);
    return store
        .readServer(kind.name())
        .thenApplyAsync(
            rows -> {
              try {
                return Optional.ofNullable(rows.get(key)).map(kind.decode());
              } catch (RuntimeException unreadable) {
                throw new InputException(refusal, unreadable);
              }
            },
            scheduler.offThread());
  }

  /** As {@link Store#lease}. The records are still to be {@linkplain #decode decoded}. */
  public CompletableFuture<Optional<Lease>> lease(UUID player, Lease.Holder holder) {
    return store.lease(player, holder);
  }

  /** As {@link Store#server}. */
  public String server() {
    return store.server();
  }

  /** The record's value or, if it cannot be read, empty: it is then set aside and reported. */
  public <T> Optional<T> decode(Kind<T> kind, Key key, Blob body) {
    try {
      return Optional.of(kind.decode().apply(body));
    } catch (RuntimeException unreadable) {
      setAside(key, body, unreadable.toString());
      return Optional.empty();
    }
  }

  /** Moves an unusable record, unchanged, to the set-aside table, and logs it. */
  public void setAside(Key key, Blob body, String reason) {
    LOG.error(
        "The {} record '{}' of {} cannot be used, and was moved to the sojourn_set_aside table: {}",
        key.kind(),
        key.id(),
        key.owner() instanceof Owner.OfPlayer(UUID id) ? "player " + id : "this server",
        reason.lines().findFirst().orElse(""));
    begin().add(new Write.SetAside(key, body, reason)).submit();
  }
}
