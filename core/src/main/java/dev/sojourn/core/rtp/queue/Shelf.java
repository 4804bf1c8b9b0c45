package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Kind;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * One region's stored records of one kind. Any thread.
 *
 * @param edition what the records hold true under; those of any other are dropped
 */
record Shelf<T>(Journal journal, Kind<T> kind, String region, String edition) {
  /** This edition's records, by name. Completes off-thread. */
  CompletableFuture<Map<String, T>> load() {
    return journal.load(kind).thenApply(this::keepCurrent);
  }

  Commit put(Commit commit, String name, T value) {
    return commit.put(kind, prefix() + name, value);
  }

  Commit delete(Commit commit, String name) {
    return commit.delete(kind, prefix() + name);
  }

  private Map<String, T> keepCurrent(Map<String, T> all) {
    Map<String, T> current = new LinkedHashMap<>();
    Commit dropping = journal.begin();
    all.forEach((id, value) -> {
      if (id.startsWith(prefix())) {
        current.put(id.substring(prefix().length()), value);
      } else if (id.startsWith(region + "/")) {
        dropping.delete(kind, id);
      }
    });
    dropping.submit();
    return current;
  }

  private String prefix() {
    return region + "/" + edition + "/";
  }
}
