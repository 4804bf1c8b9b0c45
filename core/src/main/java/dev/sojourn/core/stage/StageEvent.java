package dev.sojourn.core.stage;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import java.util.Optional;

/** The events of the gameplay ports: item use, mobs and chunks. Published on the tick. */
public sealed interface StageEvent {
  /** A right click with the item in the main hand, at no block. */
  record UsedItem(Player player, Item item) implements StageEvent {}

  /** A right click on a block of the player's world, with what is in the main hand. */
  record UsedBlock(Player player, BlockPos block, Optional<Item> item) implements StageEvent {}

  /** A player was given, or picked up, some or all of a stack. */
  record Received(Player player, Item item) implements StageEvent {}

  /** A player hurt a mob, by {@code amount} half hearts. */
  record MobHurt(Mob mob, Player attacker, double amount) implements StageEvent {}

  /** A mob was defeated, by a player or otherwise. */
  record MobDied(Mob mob, Optional<Player> killer) implements StageEvent {}

  /**
   * A staff command moves a player, or gives them an item. Published before the command returns.
   */
  record Assisted(Player player) implements StageEvent {}

  record ChunkLoaded(String world, ChunkPos chunk) implements StageEvent {}

  record ChunkUnloaded(String world, ChunkPos chunk) implements StageEvent {}

  /** The player's client was given the chunk. */
  record Watched(Player player, String world, ChunkPos chunk) implements StageEvent {}

  /** The player's client no longer has a chunk that it was given, for any reason but quitting. */
  record Unwatched(Player player, String world, ChunkPos chunk) implements StageEvent {}
}
