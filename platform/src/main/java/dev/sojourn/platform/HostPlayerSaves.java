package dev.sojourn.platform;

import java.util.Optional;

/**
 * A host that saves its players itself, when it likes, and keeps some bytes of ours in each save.
 * Those bytes and the inventory must be saved and loaded together, as they were in one tick. Call
 * every method on the player's thread. None fails.
 */
public interface HostPlayerSaves extends PlayerStateStore {
  @Override
  default Optional<PlayerState> capture(Player player) {
    return Optional.empty();
  }

  /** The name of the saves, if other servers on our database load the same ones. */
  Optional<String> sharedName();

  /** What {@link #writeLedger} last put on the player, or what came with their save. */
  Optional<byte[]> readLedger(Player player);

  /**
   * Whether {@link #readLedger} gives what the host loaded from a save. It is false once the ledger
   * has been written in this login, also by an earlier start of Sojourn.
   */
  boolean isLedgerFromSave(Player player);

  void writeLedger(Player player, byte[] ledger);
}
