package dev.sojourn.api.teleport;

import java.util.Optional;
import org.jetbrains.annotations.ApiStatus;

/**
 * How a teleport that an add-on asked for has ended. It is immutable, so any thread may keep it.
 *
 * @param landing where the player arrived; empty if the teleport was refused, failed or was called
 *     off
 */
public record TeleportOutcome(Optional<Landing> landing) {
  @ApiStatus.Internal
  public TeleportOutcome {}
}
