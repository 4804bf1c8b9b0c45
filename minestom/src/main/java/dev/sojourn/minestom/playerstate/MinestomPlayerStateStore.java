package dev.sojourn.minestom.playerstate;

import dev.sojourn.minestom.bridge.Base64NbtCodec;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.PlayerJoinCallback;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerState;
import dev.sojourn.platform.PlayerStateStore;
import java.io.IOException;
import java.util.Optional;
import net.minestom.server.ServerProcess;

/** Captures and restores a player's location, game mode, vitals and inventory. */
public final class MinestomPlayerStateStore implements PlayerStateStore {
  private final Base64NbtCodec codec;

  public MinestomPlayerStateStore(ServerProcess process) {
    this.codec = new Base64NbtCodec(process);
  }

  /** How a restore ended. */
  public sealed interface RestoreResult {
    record Restored() implements RestoreResult {}

    /** Some part of the saved state cannot be read, and the player is unchanged. */
    record Unreadable(String reason) implements RestoreResult {}
  }

  @Override
  public Optional<PlayerState> capture(Player player) {
    SavedPlayerState state = SavedPlayerState.of(MinestomPlayer.of(player));
    return Optional.of(
        new PlayerState(player.location(), codec.write(SavedPlayerState.CODEC, state)));
  }

  /**
   * Restores all of a saved state but its location, or none of it. Call it from {@link
   * PlayerJoinCallback#arrived}: one who was saved dead then joins alive, and respawns at once.
   */
  public RestoreResult restore(Player player, PlayerState playerState) {
    try {
      codec.read(SavedPlayerState.CODEC, playerState.state()).applyTo(MinestomPlayer.of(player));
      return new RestoreResult.Restored();
    } catch (IOException unreadable) {
      return new RestoreResult.Unreadable(Base64NbtCodec.reason(unreadable));
    }
  }
}
