package dev.sojourn.minestom.body;

import dev.sojourn.core.platform.Bodies;
import dev.sojourn.core.platform.Body;
import dev.sojourn.core.platform.Player;
import dev.sojourn.minestom.game.NbtText;
import dev.sojourn.minestom.player.Arrival;
import dev.sojourn.minestom.player.MinestomPlayer;
import java.io.IOException;
import java.util.Optional;
import net.minestom.server.ServerProcess;

/** Captures and restores a player's location, game mode, vitals and inventory. */
public final class MinestomBodies implements Bodies {
  private final NbtText text;

  public MinestomBodies(ServerProcess process) {
    this.text = new NbtText(process);
  }

  /** How a restore ended. */
  public sealed interface Restore {
    record Restored() implements Restore {}

    /** Some part of the saved state cannot be read, and the player is unchanged. */
    record Unreadable(String reason) implements Restore {}
  }

  @Override
  public Optional<Body> capture(Player player) {
    BodyState state = BodyState.of(MinestomPlayer.of(player));
    return Optional.of(new Body(player.location(), text.write(BodyState.CODEC, state)));
  }

  /**
   * Restores all of a saved state but its location, or none of it. Call it from {@link
   * Arrival#arrived}: one who was saved dead then joins alive, and respawns at once.
   */
  public Restore restore(Player player, Body body) {
    try {
      text.read(BodyState.CODEC, body.state()).giveTo(MinestomPlayer.of(player));
      return new Restore.Restored();
    } catch (IOException unreadable) {
      return new Restore.Unreadable(NbtText.reason(unreadable));
    }
  }
}
