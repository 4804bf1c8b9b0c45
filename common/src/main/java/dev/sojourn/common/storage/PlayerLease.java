package dev.sojourn.common.storage;

import dev.sojourn.platform.ResourceHandle;
import java.util.Map;

/**
 * A server's exclusive right to change one player's records.
 *
 * @param records all the player's records, as they were when the lease began
 * @param release lets other servers lease the player, once every earlier commit is durable
 */
public record PlayerLease(Map<RecordKey, RecordBytes> records, ResourceHandle release) {
  /** Is told what other servers do to the player. It is called off-thread, and must not block. */
  public interface Listener {
    /**
     * Another server has taken the player over. Called before any later commit is reported durable.
     */
    void lost();

    /**
     * Another server has sent the player a record. The map has all their records, including that
     * one.
     */
    void received(Map<RecordKey, RecordBytes> records);
  }
}
