package dev.sojourn.store;

import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Write;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Commits that will share a transaction. It keeps one write for each record, so however long the
 * database is away, what waits for it is no larger than the data.
 */
final class Group {
  private final Map<Key, Write> changes = new LinkedHashMap<>();
  private final List<Write.SetAside> setAside = new ArrayList<>();
  private final List<CompletableFuture<Void>> commits = new ArrayList<>();

  void add(List<Write> writes, CompletableFuture<Void> commit) {
    writes.forEach(this::add);
    commits.add(commit);
  }

  /** Appends a group that was submitted after this one. */
  void absorb(Group later) {
    setAside.addAll(later.setAside);
    later.changes.values().forEach(this::add);
    commits.addAll(later.commits);
  }

  boolean isEmpty() {
    return commits.isEmpty();
  }

  /** What to write. No order among them matters. */
  Collection<Write> writes() {
    List<Write> writes = new ArrayList<>(setAside);
    writes.addAll(changes.values());
    return writes;
  }

  void succeed() {
    commits.forEach(commit -> commit.complete(null));
  }

  void fail(Throwable cause) {
    commits.forEach(commit -> commit.completeExceptionally(cause));
  }

  private void add(Write write) {
    if (write instanceof Write.SetAside unreadable) {
      setAside.add(unreadable);
      add(new Write.Delete(write.key()));
    } else {
      changes.merge(write.key(), write, Group::combine);
    }
  }

  private static Write combine(Write earlier, Write later) {
    if (!(later instanceof Write.PutIfAbsent offer)) {
      return later;
    }
    return earlier instanceof Write.Delete ? new Write.Put(offer.key(), offer.body()) : earlier;
  }
}
