package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.platform.Player;
import dev.sojourn.formats.block.BlockPos;
import java.util.Optional;
import java.util.UUID;

/**
 * Where a script was fired, and by whom.
 *
 * @param place the position from which markers are searched
 * @param player empty if no single player fired it
 */
public record Cue(BlockPos place, Optional<UUID> player) {
  public static Cue at(BlockPos place) {
    return new Cue(place, Optional.empty());
  }

  public static Cue by(Player player, BlockPos place) {
    return new Cue(place, Optional.of(player.id()));
  }
}
