package dev.sojourn.core.player;

import dev.sojourn.core.platform.Body;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The stored records of a player who is on this server. A change is visible here at once, and
 * becomes durable with its commit. Any thread may read. Readers share each value, so values must be
 * immutable.
 */
public final class Account {
  /** The id used for a kind of which a player has only one record. */
  private static final String ONLY = "";

  private static final Kind<Location> PLACE = Kind.json("place", Location.class);

  private final Owner owner;
  private final Journal journal;
  private final Map<String, Map<Key, Stored>> recordsByKind = new HashMap<>();
  private final List<Consumer<Commit>> dueWithBody = new ArrayList<>();

  /**
   * The keys that have been removed, so that a later read of the store does not bring them back.
   */
  private final Set<Key> removed = new HashSet<>();

  private final CompletableFuture<Void> lost = new CompletableFuture<>();

  Account(UUID player, Journal journal) {
    this.owner = new Owner.OfPlayer(player);
    this.journal = journal;
  }

  /**
   * The player's last saved state, at their last location on this server; empty if they are new.
   *
   * @param otherwise the location to use if they have only played on other servers
   */
  public Optional<Body> body(Location otherwise) {
    return get(Accounts.BODY).map(state -> new Body(getHere(PLACE).orElse(otherwise), state));
  }

  /**
   * Registers a callback for when another server takes the player over. It runs at once if that has
   * already happened. No later change here is saved, so it should disconnect the player. It runs
   * off-thread, and must not block.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // The guard reports a failure.
  public void whenLost(Runnable disconnect) {
    lost.thenRun(() -> Guard.run("Turning a player out", disconnect));
  }

  /** Reads a record that applies to this server's worlds only. Each server keeps its own copy. */
  public <T> Optional<T> getHere(Kind<T> kind) {
    return get(kind, journal.server());
  }

  /** Stores what {@link #getHere} reads. */
  public <T> void putHere(Commit commit, Kind<T> kind, T value) {
    put(commit, kind, journal.server(), value);
  }

  public <T> Optional<T> get(Kind<T> kind) {
    return get(kind, ONLY);
  }

  public synchronized <T> Optional<T> get(Kind<T> kind, String id) {
    Key key = key(kind, id);
    Optional<T> value =
        Optional.ofNullable(recordsOf(kind.name()).get(key))
            .flatMap(stored -> stored.read(kind, key));
    if (value.isEmpty()) {
      forget(key);
    }
    return value;
  }

  /** Every record of a kind, by id. */
  public <T> Map<String, T> all(Kind<T> kind) {
    return all(kind, value -> true);
  }

  /** The records of a kind that match, by id. Skipping a record costs little more than the test. */
  public synchronized <T> Map<String, T> all(Kind<T> kind, Predicate<T> wanted) {
    Map<String, T> all = new LinkedHashMap<>();
    List<Key> unreadable = new ArrayList<>();
    recordsOf(kind.name())
        .forEach((key, stored) -> {
          Optional<T> value = stored.read(kind, key);
          if (value.isEmpty()) {
            unreadable.add(key);
          } else if (wanted.test(value.get())) {
            all.put(key.id(), value.get());
          }
        });
    unreadable.forEach(this::forget);
    return all;
  }

  public <T> void put(Commit commit, Kind<T> kind, T value) {
    put(commit, kind, ONLY, value);
  }

  public synchronized <T> void put(Commit commit, Kind<T> kind, String id, T value) {
    Key key = key(kind, id);
    Blob body = kind.encode().apply(value);
    Stored before = recordsOf(kind.name()).get(key);
    if (before == null || !before.body.equals(body)) {
      keep(key, body);
      commit.add(new Write.Put(key, body));
    }
  }

  public void remove(Commit commit, Kind<?> kind) {
    remove(commit, kind, ONLY);
  }

  public synchronized void remove(Commit commit, Kind<?> kind, String id) {
    Key key = key(kind, id);
    if (forget(key) != null) {
      commit.add(new Write.Delete(key));
    }
  }

  /** Sets aside a record that decodes but cannot be used, such as a state with an unknown item. */
  public void setAside(Kind<?> kind, String reason) {
    setAside(kind, ONLY, reason);
  }

  public synchronized void setAside(Kind<?> kind, String id, String reason) {
    Key key = key(kind, id);
    Blob body = forget(key);
    if (body != null) {
      journal.setAside(key, body, reason);
    }
  }

  /** Defers a change to the next commit that saves the player's position and inventory. */
  public synchronized void withNextBody(Consumer<Commit> change) {
    dueWithBody.add(change);
  }

  synchronized void putBody(Commit commit, Body body) {
    put(commit, Accounts.BODY, body.state());
    putHere(commit, PLACE, body.location());
    dueWithBody.forEach(change -> change.accept(commit));
    dueWithBody.clear();
  }

  /**
   * Loads the stored records. They replace any that were sent meanwhile, because a sent record is
   * only written if there is none already.
   */
  synchronized void fill(Map<Key, Blob> stored) {
    stored.forEach(this::keep);
  }

  /** Adds a record that was sent to the player, unless they have one with that key. */
  synchronized void adopt(Write.PutIfAbsent write) {
    keepIfAbsent(write.key(), write.body());
  }

  /** Adds the records that other servers have stored for the player. */
  synchronized void catchUp(Map<Key, Blob> stored) {
    stored.forEach((key, body) -> {
      if (!removed.contains(key)) {
        keepIfAbsent(key, body);
      }
    });
  }

  boolean isLost() {
    return lost.isDone();
  }

  void lose() {
    lost.complete(null);
  }

  private @Nullable Blob forget(Key key) {
    Stored stored = recordsOf(key.kind()).remove(key);
    if (stored == null) {
      return null;
    }
    removed.add(key);
    return stored.body;
  }

  private void keep(Key key, Blob body) {
    recordsOf(key.kind()).put(key, new Stored(body));
  }

  private void keepIfAbsent(Key key, Blob body) {
    recordsOf(key.kind()).putIfAbsent(key, new Stored(body));
  }

  private Map<Key, Stored> recordsOf(String kind) {
    return recordsByKind.computeIfAbsent(kind, unused -> new LinkedHashMap<>());
  }

  private Key key(Kind<?> kind, String id) {
    return new Key(owner, kind.name(), id);
  }

  /** A record's body, which is decoded once however often it is read. */
  private final class Stored {
    private final Blob body;
    private @Nullable Kind<?> readAs;
    private Optional<?> value = Optional.empty();

    Stored(Blob body) {
      this.body = body;
    }

    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // The value came from this very kind.
    <T> Optional<T> read(Kind<T> kind, Key key) {
      if (readAs != kind) {
        value = journal.decode(kind, key, body);
        readAs = kind;
      }
      return (Optional<T>) value;
    }
  }
}
