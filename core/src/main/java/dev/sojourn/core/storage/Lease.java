package dev.sojourn.core.storage;

import dev.sojourn.core.platform.Handle;
import java.util.Map;

/**
 * A server's sole right to change one player's records.
 *
 * @param records all of them, as the lease began
 * @param release lets other servers have the player, once every earlier commit is durable
 */
public record Lease(Map<Key, Blob> records, Handle release) {
  /** Hears what other servers do to the player. It is called off-thread, and must not wait. */
  public interface Holder {
    /** Another server has the player. This comes before any later commit is reported durable. */
    void lost();

    /** Another server has sent the player something, which is among these, all their records. */
    void received(Map<Key, Blob> records);
  }
}
