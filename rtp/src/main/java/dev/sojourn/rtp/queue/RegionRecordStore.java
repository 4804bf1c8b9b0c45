package dev.sojourn.rtp.queue;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.FutureCallbacks;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One region's stored records of one kind. Any thread.
 *
 * @param fingerprint identifies the rules and the world that the records are valid for; records
 *     with any other value are deleted
 */
record RegionRecordStore<T>(
    RecordRepository recordRepository, RecordKind<T> kind, String region, String fingerprint) {
  private static final Logger LOG = LoggerFactory.getLogger(RegionRecordStore.class);

  /** The records that are still valid, by name. Completes off the tick threads. */
  CompletableFuture<Map<String, T>> load() {
    return recordRepository.load(kind).thenApply(this::keepCurrent);
  }

  /**
   * Like {@link #load}, but calls back on the global thread. It retries while the store is failing.
   * If the read fails even after the store has recovered, that is logged and the result is empty.
   */
  void restore(Executor global, Consumer<Map<String, T>> then) {
    restore(global, then, /* recovered= */ false);
  }

  private void restore(Executor global, Consumer<Map<String, T>> then, boolean recovered) {
    FutureCallbacks.then(
        load(),
        global,
        then,
        failure -> {
          if (!recovered || !recordRepository.isAccepting()) {
            restore(global, then, recordRepository.isAccepting());
            return;
          }
          LOG.warn(
              "The {} records of {} cannot be read: {}", kind.name(), region, failure.toString());
          then.accept(Map.of());
        });
  }

  Commit begin() {
    return recordRepository.begin();
  }

  Commit put(Commit commit, String name, T value) {
    return commit.put(kind, prefix() + name, value);
  }

  Commit delete(Commit commit, String name) {
    return commit.delete(kind, prefix() + name);
  }

  void drop(Commit commit, Collection<String> names) {
    names.forEach(name -> delete(commit, name));
  }

  private Map<String, T> keepCurrent(Map<String, T> all) {
    Map<String, T> current = new LinkedHashMap<>();
    Commit dropping = recordRepository.begin();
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
    return region + "/" + fingerprint + "/";
  }
}
