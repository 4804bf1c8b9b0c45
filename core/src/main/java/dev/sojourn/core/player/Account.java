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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The stored records of a player who is on this server. A change shows here at once, and is durable
 * with its commit. Any thread may read.
 */
public final class Account {
  /** The id of a record of which a player has one. */
  private static final String ONLY = "";

  private static final Kind<Location> PLACE = Kind.json("place", Location.class);

  private final Owner owner;
  private final Journal journal;
  private final Map<Key, Blob> records = new LinkedHashMap<>();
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
        Optional.ofNullable(records.get(key)).flatMap(body -> journal.decode(kind, key, body));
    if (value.isEmpty()) {
      forget(key);
    }
    return value;
  }

  /** Every record of a kind, by id. */
  public synchronized <T> Map<String, T> all(Kind<T> kind) {
    Map<String, T> all = new LinkedHashMap<>();
    for (Key key : List.copyOf(records.keySet())) {
      if (key.kind().equals(kind.name())) {
        get(kind, key.id()).ifPresent(value -> all.put(key.id(), value));
      }
    }
    return all;
  }

  public <T> void put(Commit commit, Kind<T> kind, T value) {
    put(commit, kind, ONLY, value);
  }

  public synchronized <T> void put(Commit commit, Kind<T> kind, String id, T value) {
    Key key = key(kind, id);
    Blob body = kind.encode().apply(value);
    if (!body.equals(records.put(key, body))) {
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
    records.putAll(stored);
  }

  /** Takes in a record that was sent to the player. */
  synchronized void adopt(Write.PutIfAbsent write) {
    records.putIfAbsent(write.key(), write.body());
  }

  /** Takes in whatever other servers have added to the stored records. */
  synchronized void catchUp(Map<Key, Blob> stored) {
    stored.forEach((key, body) -> {
      if (!removed.contains(key)) {
        records.putIfAbsent(key, body);
      }
    });
  }

  void lose() {
    lost.complete(null);
  }

  private @Nullable Blob forget(Key key) {
    Blob body = records.remove(key);
    if (body != null) {
      removed.add(key);
    }
    return body;
  }

  private Key key(Kind<?> kind, String id) {
    return new Key(owner, kind.name(), id);
  }
}
