package dev.sojourn.store;

import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.common.storage.TakeoverPolicy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * Commits that will share a transaction. It drops any write that a later one is sure to replace, so
 * however long the database is down, the backlog is about as large as the data.
 */
final class CommitBatch {
  private final Map<RecordKey, List<Change>> changes = new LinkedHashMap<>();
  private final List<Change> setAside = new ArrayList<>();
  private final List<PendingCommit> commits = new ArrayList<>();
  private final Set<UUID> releases = new HashSet<>();
  private final Set<UUID> payers = new HashSet<>();

  /** A write, and the players whose leases it requires. */
  private record Change(RecordWrite write, Set<UUID> requiredLeases) {}

  /** If any lease in {@code requiredLeases} is lost, none of the commit is written. */
  private record PendingCommit(CompletableFuture<Void> durable, Set<UUID> requiredLeases) {}

  void add(List<RecordWrite> writes, TakeoverPolicy choice, CompletableFuture<Void> durable) {
    Set<UUID> all = new HashSet<>();
    writes.forEach(write -> all.addAll(requiredLeases(write)));
    boolean mixed = !writes.stream().allMatch(write -> requiredLeases(write).equals(all));
    if (mixed && choice == TakeoverPolicy.STOP) {
      payers.addAll(all);
    }
    boolean whole = !mixed || choice != TakeoverPolicy.KEEP_THE_REST;
    writes.forEach(write -> add(new Change(write, whole ? all : requiredLeases(write))));
    commits.add(new PendingCommit(durable, whole ? all : Set.of()));
  }

  /** Gives up a player's lease, in the transaction that has their last writes. */
  void release(UUID player) {
    releases.add(player);
  }

  /** Appends a batch that was submitted after this one. */
  void append(CommitBatch later) {
    setAside.addAll(later.setAside);
    later.changes.values().forEach(history -> history.forEach(this::add));
    commits.addAll(later.commits);
    releases.addAll(later.releases);
    payers.addAll(later.payers);
  }

  /**
   * A player who is not leased and whose unsaved payment must stop all writing, if there is one.
   */
  Optional<UUID> findUnleasedPayer(Set<UUID> leased) {
    return payers.stream().filter(player -> !leased.contains(player)).findAny();
  }

  /**
   * Drops each write that needs a lease other than these, and fails each commit that has nothing
   * left. The rest of any other commit stays, since memory and later commits depend on it.
   */
  void dropUnleasedWrites(Set<UUID> leased) {
    changes
        .values()
        .forEach(history -> history.removeIf(c -> !leased.containsAll(c.requiredLeases())));
    setAside.removeIf(change -> !leased.containsAll(change.requiredLeases()));
    commits.removeIf(commit ->
        !leased.containsAll(commit.requiredLeases())
            && commit
                .durable()
                .completeExceptionally(
                    new IllegalStateException("The player is not leased to this server")));
  }

  boolean isEmpty() {
    return commits.isEmpty() && releases.isEmpty();
  }

  /** The writes to apply, in any order. */
  Collection<RecordWrite> writes() {
    List<RecordWrite> writes = new ArrayList<>();
    setAside.forEach(change -> writes.add(change.write()));
    for (List<Change> history : changes.values()) {
      history.stream().map(Change::write).reduce(CommitBatch::combine).ifPresent(writes::add);
    }
    return writes;
  }

  Set<UUID> releases() {
    return releases;
  }

  /** The players who are sent a record, sorted so that all servers lock them in the same order. */
  SortedSet<UUID> recipients() {
    SortedSet<UUID> players = new TreeSet<>();
    for (RecordWrite write : writes()) {
      if (write instanceof RecordWrite.PutIfAbsent
          && write.key().scope() instanceof RecordScope.OfPlayer to) {
        players.add(to.id());
      }
    }
    return players;
  }

  void succeed() {
    commits.forEach(commit -> commit.durable().complete(null));
  }

  void fail(Throwable cause) {
    commits.forEach(commit -> commit.durable().completeExceptionally(cause));
  }

  private void add(Change change) {
    RecordKey key = change.write().key();
    if (change.write() instanceof RecordWrite.SetAside) {
      setAside.add(change);
      add(new Change(new RecordWrite.Delete(key), change.requiredLeases()));
      return;
    }
    List<Change> history = changes.computeIfAbsent(key, unused -> new ArrayList<>(1));
    if (!(change.write() instanceof RecordWrite.PutIfAbsent)) {
      history.removeIf(earlier -> earlier.requiredLeases().containsAll(change.requiredLeases()));
    }
    history.add(change);
  }

  private static Set<UUID> requiredLeases(RecordWrite write) {
    return !(write instanceof RecordWrite.PutIfAbsent)
            && write.key().scope() instanceof RecordScope.OfPlayer of
        ? Set.of(of.id())
        : Set.of();
  }

  private static RecordWrite combine(RecordWrite earlier, RecordWrite later) {
    if (!(later instanceof RecordWrite.PutIfAbsent offer)) {
      return later;
    }
    return earlier instanceof RecordWrite.Delete
        ? new RecordWrite.Put(offer.key(), offer.body())
        : earlier;
  }
}
