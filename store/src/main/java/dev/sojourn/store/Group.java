package dev.sojourn.store;

import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Write;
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
final class Group {
  private final Map<Key, List<Change>> changes = new LinkedHashMap<>();
  private final List<Change> setAside = new ArrayList<>();
  private final List<Commit> commits = new ArrayList<>();
  private final Set<UUID> releases = new HashSet<>();
  private final Set<UUID> payers = new HashSet<>();

  /** A write, and the players whose leases it requires. */
  private record Change(Write write, Set<UUID> needs) {}

  /** If any lease in {@code needs} is lost, none of the commit is written. */
  private record Commit(CompletableFuture<Void> durable, Set<UUID> needs) {}

  void add(List<Write> writes, OnTakeover choice, CompletableFuture<Void> durable) {
    Set<UUID> all = new HashSet<>();
    writes.forEach(write -> all.addAll(needs(write)));
    boolean mixed = !writes.stream().allMatch(write -> needs(write).equals(all));
    if (mixed && choice == OnTakeover.STOP) {
      payers.addAll(all);
    }
    boolean whole = !mixed || choice != OnTakeover.KEEP_THE_REST;
    writes.forEach(write -> add(new Change(write, whole ? all : needs(write))));
    commits.add(new Commit(durable, whole ? all : Set.of()));
  }

  /** Gives up a player's lease, in the transaction that has their last writes. */
  void release(UUID player) {
    releases.add(player);
  }

  /** Appends a group that was submitted after this one. */
  void absorb(Group later) {
    setAside.addAll(later.setAside);
    later.changes.values().forEach(history -> history.forEach(this::add));
    commits.addAll(later.commits);
    releases.addAll(later.releases);
    payers.addAll(later.payers);
  }

  /**
   * A player who is not leased and whose unsaved payment must stop all writing, if there is one.
   */
  Optional<UUID> payerBeyond(Set<UUID> leased) {
    return payers.stream().filter(player -> !leased.contains(player)).findAny();
  }

  /**
   * Drops each write that needs a lease other than these, and fails each commit that has nothing
   * left. The rest of any other commit stays, since memory and later commits depend on it.
   */
  void fence(Set<UUID> leased) {
    changes.values().forEach(history -> history.removeIf(c -> !leased.containsAll(c.needs())));
    setAside.removeIf(change -> !leased.containsAll(change.needs()));
    commits.removeIf(commit ->
        !leased.containsAll(commit.needs())
            && commit
                .durable()
                .completeExceptionally(
                    new IllegalStateException("The player is not leased to this server")));
  }

  boolean isEmpty() {
    return commits.isEmpty() && releases.isEmpty();
  }

  /** The writes to apply, in any order. */
  Collection<Write> writes() {
    List<Write> writes = new ArrayList<>();
    setAside.forEach(change -> writes.add(change.write()));
    for (List<Change> history : changes.values()) {
      history.stream().map(Change::write).reduce(Group::combine).ifPresent(writes::add);
    }
    return writes;
  }

  Set<UUID> releases() {
    return releases;
  }

  /** The players who are sent a record, sorted so that all servers lock them in the same order. */
  SortedSet<UUID> addressees() {
    SortedSet<UUID> players = new TreeSet<>();
    for (Write write : writes()) {
      if (write instanceof Write.PutIfAbsent && write.key().owner() instanceof Owner.OfPlayer to) {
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
    Key key = change.write().key();
    if (change.write() instanceof Write.SetAside) {
      setAside.add(change);
      add(new Change(new Write.Delete(key), change.needs()));
      return;
    }
    List<Change> history = changes.computeIfAbsent(key, unused -> new ArrayList<>(1));
    if (!(change.write() instanceof Write.PutIfAbsent)) {
      history.removeIf(earlier -> earlier.needs().containsAll(change.needs()));
    }
    history.add(change);
  }

  private static Set<UUID> needs(Write write) {
    return !(write instanceof Write.PutIfAbsent) && write.key().owner() instanceof Owner.OfPlayer of
        ? Set.of(of.id())
        : Set.of();
  }

  private static Write combine(Write earlier, Write later) {
    if (!(later instanceof Write.PutIfAbsent offer)) {
      return later;
    }
    return earlier instanceof Write.Delete ? new Write.Put(offer.key(), offer.body()) : earlier;
  }
}
