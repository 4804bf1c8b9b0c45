package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.platform.Player;
import dev.sojourn.formats.block.BlockPos;
import java.util.Optional;
import java.util.UUID;

/**
 * What fired a script.
 *
 * @param place from which markers are looked for
 * @param player empty if it was no one player's doing
 */
public record Cue(BlockPos place, Optional<UUID> player) {
  public static Cue at(BlockPos place) {
    return new Cue(place, Optional.empty());
  }

  public static Cue by(Player player, BlockPos place) {
    return new Cue(place, Optional.of(player.id()));
  }
}
