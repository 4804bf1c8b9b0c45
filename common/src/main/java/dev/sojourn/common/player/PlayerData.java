package dev.sojourn.common.player;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.PlayerState;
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
public final class PlayerData {
  /** The id used for a kind of which a player has only one record. */
  private static final String SINGLE_ID = "";

  private static final RecordKind<Location> PLACE = RecordKind.json("place", Location.class);

  private final RecordScope scope;
  private final RecordRepository recordRepository;
  private final Map<String, Map<RecordKey, CachedRecord>> recordsByKind = new HashMap<>();
  private final List<Consumer<Commit>> dueWithState = new ArrayList<>();

  /**
   * The keys that have been removed, so that a later read of the store does not bring them back.
   */
  private final Set<RecordKey> removed = new HashSet<>();

  private final CompletableFuture<Void> lost = new CompletableFuture<>();

  PlayerData(UUID player, RecordRepository recordRepository) {
    this.scope = new RecordScope.OfPlayer(player);
    this.recordRepository = recordRepository;
  }

  /**
   * The player's last saved state, at their last location on this server; empty if they are new.
   *
   * @param otherwise the location to use if they have only played on other servers
   */
  public Optional<PlayerState> body(Location otherwise) {
    return get(PlayerDataService.PLAYER_STATE)
        .map(state -> new PlayerState(getForThisServer(PLACE).orElse(otherwise), state));
  }

  /**
   * Registers a callback for when another server takes the player over. It runs at once if that has
   * already happened. No later change here is saved, so it should disconnect the player. It runs
   * off-thread, and must not block.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // The guard reports a failure.
  public void onLeaseLost(Runnable disconnect) {
    lost.thenRun(
        () -> ExceptionGuard.run("Disconnecting a player whose lease is lost", disconnect));
  }

  /** Reads a record that applies to this server's worlds only. Each server keeps its own copy. */
  public <T> Optional<T> getForThisServer(RecordKind<T> kind) {
    return get(kind, recordRepository.server());
  }

  /** Stores what {@link #getForThisServer} reads. */
  public <T> void putForThisServer(Commit commit, RecordKind<T> kind, T value) {
    put(commit, kind, recordRepository.server(), value);
  }

  public <T> Optional<T> get(RecordKind<T> kind) {
    return get(kind, SINGLE_ID);
  }

  public synchronized <T> Optional<T> get(RecordKind<T> kind, String id) {
    RecordKey key = key(kind, id);
    Optional<T> value =
        Optional.ofNullable(recordsOf(kind.name()).get(key))
            .flatMap(cachedRecord -> cachedRecord.read(kind, key));
    if (value.isEmpty()) {
      forget(key);
    }
    return value;
  }

  /** Every record of a kind, by id. */
  public <T> Map<String, T> all(RecordKind<T> kind) {
    return all(kind, value -> true);
  }

  /** The records of a kind that match, by id. Skipping a record costs little more than the test. */
  public synchronized <T> Map<String, T> all(RecordKind<T> kind, Predicate<T> wanted) {
    Map<String, T> all = new LinkedHashMap<>();
    List<RecordKey> unreadable = new ArrayList<>();
    recordsOf(kind.name())
        .forEach((key, cachedRecord) -> {
          Optional<T> value = cachedRecord.read(kind, key);
          if (value.isEmpty()) {
            unreadable.add(key);
          } else if (wanted.test(value.get())) {
            all.put(key.id(), value.get());
          }
        });
    unreadable.forEach(this::forget);
    return all;
  }

  public <T> void put(Commit commit, RecordKind<T> kind, T value) {
    put(commit, kind, SINGLE_ID, value);
  }

  public synchronized <T> void put(Commit commit, RecordKind<T> kind, String id, T value) {
    RecordKey key = key(kind, id);
    RecordBytes body = kind.encode().apply(value);
    CachedRecord before = recordsOf(kind.name()).get(key);
    if (before == null || !before.body.equals(body)) {
      keep(key, body);
      commit.add(new RecordWrite.Put(key, body));
    }
  }

  public void remove(Commit commit, RecordKind<?> kind) {
    remove(commit, kind, SINGLE_ID);
  }

  public synchronized void remove(Commit commit, RecordKind<?> kind, String id) {
    RecordKey key = key(kind, id);
    if (forget(key) != null) {
      commit.add(new RecordWrite.Delete(key));
    }
  }

  /** Sets aside a record that decodes but cannot be used, such as a state with an unknown item. */
  public void setAside(RecordKind<?> kind, String reason) {
    setAside(kind, SINGLE_ID, reason);
  }

  public synchronized void setAside(RecordKind<?> kind, String id, String reason) {
    RecordKey key = key(kind, id);
    RecordBytes body = forget(key);
    if (body != null) {
      recordRepository.setAside(key, body, reason);
    }
  }

  /** Defers a change to the next commit that saves the player's position and inventory. */
  public synchronized void withNextStateSave(Consumer<Commit> change) {
    dueWithState.add(change);
  }

  synchronized void putState(Commit commit, PlayerState playerState) {
    put(commit, PlayerDataService.PLAYER_STATE, playerState.state());
    putForThisServer(commit, PLACE, playerState.location());
  }

  synchronized void addDeferredChanges(Commit commit) {
    dueWithState.forEach(change -> change.accept(commit));
    dueWithState.clear();
  }

  /**
   * Loads the stored records. They replace any that were sent meanwhile, because a sent record is
   * only written if there is none already.
   */
  synchronized void loadFrom(Map<RecordKey, RecordBytes> stored) {
    stored.forEach(this::keep);
  }

  /** Adds a record that was sent to the player, unless they have one with that key. */
  synchronized void addSentRecord(RecordWrite.PutIfAbsent write) {
    keepIfAbsent(write.key(), write.body());
  }

  /** Adds the records that other servers have stored for the player. */
  synchronized void mergeFromStore(Map<RecordKey, RecordBytes> stored) {
    stored.forEach((key, body) -> {
      if (!removed.contains(key)) {
        keepIfAbsent(key, body);
      }
    });
  }

  boolean isLeaseLost() {
    return lost.isDone();
  }

  void markLeaseLost() {
    lost.complete(null);
  }

  private @Nullable RecordBytes forget(RecordKey key) {
    CachedRecord cachedRecord = recordsOf(key.kind()).remove(key);
    if (cachedRecord == null) {
      return null;
    }
    removed.add(key);
    return cachedRecord.body;
  }

  private void keep(RecordKey key, RecordBytes body) {
    recordsOf(key.kind()).put(key, new CachedRecord(body));
  }

  private void keepIfAbsent(RecordKey key, RecordBytes body) {
    recordsOf(key.kind()).putIfAbsent(key, new CachedRecord(body));
  }

  private Map<RecordKey, CachedRecord> recordsOf(String kind) {
    return recordsByKind.computeIfAbsent(kind, unused -> new LinkedHashMap<>());
  }

  private RecordKey key(RecordKind<?> kind, String id) {
    return new RecordKey(scope, kind.name(), id);
  }

  /** A record's body, which is decoded once however often it is read. */
  private final class CachedRecord {
    private final RecordBytes body;
    private @Nullable RecordKind<?> readAs;
    private Optional<?> value = Optional.empty();

    CachedRecord(RecordBytes body) {
      this.body = body;
    }

    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // The value came from this very kind.
    <T> Optional<T> read(RecordKind<T> kind, RecordKey key) {
      if (readAs != kind) {
        value = recordRepository.decode(kind, key, body);
        readAs = kind;
      }
      return (Optional<T>) value;
    }
  }
}
