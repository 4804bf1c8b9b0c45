package dev.sojourn.core.storage;

import dev.sojourn.core.platform.Handle;
import java.util.Map;

/**
 * A server's exclusive right to change one player's records.
 *
 * @param records all the player's records, as they were when the lease began
 * @param release lets other servers lease the player, once every earlier commit is durable
 */
public record Lease(Map<Key, Blob> records, Handle release) {
  /** Is told what other servers do to the player. It is called off-thread, and must not block. */
  public interface Holder {
    /**
     * Another server has taken the player over. Called before any later commit is reported durable.
     */
    void lost();

    /**
     * Another server has sent the player a record. The map has all their records, including that
     * one.
     */
    void received(Map<Key, Blob> records);
  }
}
