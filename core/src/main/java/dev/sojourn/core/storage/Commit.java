package dev.sojourn.core.storage;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Guard;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Changes that become durable together. Values are encoded as they are added. Build and submit it
 * in the same tick task as the in-memory change that it describes.
 */
public final class Commit {
  private static final Logger LOG = LoggerFactory.getLogger(Commit.class);

  private final Store store;
  private final Executor global;
  private final List<Write> writes = new ArrayList<>();
  private final List<Runnable> announcements = new ArrayList<>();
  private final List<Runnable> cleanUps = new ArrayList<>();
  private OnTakeover onTakeover = OnTakeover.KEEP_THE_REST;
  private boolean submitted;

  Commit(Store store, Executor global) {
    this.store = store;
    this.global = global;
  }

  /**
   * Stores one of this server's records. A player's records are stored through {@code PlayerData}.
   */
  public <T> Commit put(Kind<T> kind, String id, T value) {
    return add(new Write.Put(new Key(Owner.SERVER, kind.name(), id), kind.encode().apply(value)));
  }

  public Commit delete(Kind<?> kind, String id) {
    return add(new Write.Delete(new Key(Owner.SERVER, kind.name(), id)));
  }

  public Commit add(Write write) {
    requireOpen();
    writes.add(write);
    return this;
  }

  /** Sets the takeover policy. If several callers share a commit, the strictest policy applies. */
  public Commit onTakeover(OnTakeover choice) {
    requireOpen();
    if (choice.compareTo(onTakeover) > 0) {
      onTakeover = choice;
    }
    return this;
  }

  /** Runs a callback on the global thread once the commit is durable. Tell the player here. */
  public Commit then(Runnable announcement) {
    requireOpen();
    announcements.add(announcement);
    return this;
  }

  /**
   * Runs a callback on the global thread if the commit will never be durable, as when it is
   * {@linkplain OnTakeover#DROP dropped}. Undo here whatever was waiting for {@link #then}.
   */
  public Commit otherwise(Runnable cleanUp) {
    requireOpen();
    cleanUps.add(cleanUp);
    return this;
  }

  public void submit() {
    requireOpen();
    submitted = true;
    Futures.then(
        store.commit(List.copyOf(writes), onTakeover),
        global,
        unused -> announcements.forEach(next -> Guard.run("An announcement", next)),
        failure -> {
          LOG.error("{} changes were not saved: {}", writes.size(), failure.toString());
          cleanUps.forEach(next -> Guard.run("Cleaning up after a commit", next));
        });
  }

  private void requireOpen() {
    if (submitted) {
      throw new IllegalStateException("This commit has been submitted");
    }
  }
}
