package dev.sojourn.dungeons.script;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Player;
import java.util.Optional;
import java.util.UUID;

/**
 * Where a script was fired, and by whom.
 *
 * @param place the position from which markers are searched
 * @param player empty if no single player fired it
 */
public record TriggerSource(BlockPos place, Optional<UUID> player) {
  public static TriggerSource at(BlockPos place) {
    return new TriggerSource(place, Optional.empty());
  }

  public static TriggerSource by(Player player, BlockPos place) {
    return new TriggerSource(place, Optional.of(player.id()));
  }
}
