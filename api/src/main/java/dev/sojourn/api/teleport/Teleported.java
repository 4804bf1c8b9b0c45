package dev.sojourn.api.teleport;

import java.util.UUID;
import org.jetbrains.annotations.ApiStatus;

/**
 * A player has been moved by random teleport, and that has been saved. It is immutable, so any
 * thread may keep it.
 *
 * @param region the region's name in the config
 */
public record Teleported(UUID player, String region, Landing landing) {
  @ApiStatus.Internal
  public Teleported {}
}
