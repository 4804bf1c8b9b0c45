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
 * The stored records of a player who is on this server. A change shows here at once, and is durable
 * with its commit. Any thread may read. Readers share a value, so it must be immutable.
 */
public final class Account {
  /** The id of a record of which a player has one. */
  private static final String ONLY = "";

  private static final Kind<Location> PLACE = Kind.json("place", Location.class);

  private final Owner owner;
  private final Journal journal;
  private final Map<String, Map<Key, Stored>> recordsByKind = new HashMap<>();
  private final List<Consumer<Commit>> dueWithBody = new ArrayList<>();

  /** Each key that has been removed, which a later look at the store must not bring back. */
  private final Set<Key> removed = new HashSet<>();

  private final CompletableFuture<Void> lost = new CompletableFuture<>();

  Account(UUID player, Journal journal) {
    this.owner = new Owner.OfPlayer(player);
    this.journal = journal;
  }

  /**
   * The player as they were last saved, at their last place on this server; empty if they are new.
   *
   * @param otherwise their place if they have only played on other servers
   */
  public Optional<Body> body(Location otherwise) {
    return get(Accounts.BODY).map(state -> new Body(getHere(PLACE).orElse(otherwise), state));
  }

  /**
   * Runs if another server takes the player over, or has. Nothing that changes here is saved from
   * then on, so it should disconnect them. It runs off-thread, and must not wait.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // The guard reports a failure.
  public void whenLost(Runnable disconnect) {
    lost.thenRun(() -> Guard.run("Turning a player out", disconnect));
  }

  /** A record that means something in this server's world only. Each server keeps its own. */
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

  /** The wanted records of a kind, by id. One that is passed over costs little but the test. */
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

  /** Sets aside a record that decodes and yet cannot be used, such as a body with a lost item. */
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

  /** Makes a change in whichever commit next saves the player's body, and in no earlier one. */
  public synchronized void withNextBody(Consumer<Commit> change) {
    dueWithBody.add(change);
  }

  synchronized void putBody(Commit commit, Body body) {
    put(commit, Accounts.BODY, body.state());
    putHere(commit, PLACE, body.location());
    dueWithBody.forEach(change -> change.accept(commit));
    dueWithBody.clear();
  }

  /** Takes in what the store holds, which is older than anything adopted meanwhile, so it wins. */
  synchronized void fill(Map<Key, Blob> stored) {
    stored.forEach(this::keep);
  }

  /** Takes in a record that was sent to the player. */
  synchronized void adopt(Write.PutIfAbsent write) {
    keepIfAbsent(write.key(), write.body());
  }

  /** Takes in whatever other servers have added to the stored records. */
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
