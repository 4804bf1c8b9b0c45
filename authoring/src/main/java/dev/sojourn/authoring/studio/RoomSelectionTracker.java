package dev.sojourn.authoring.studio;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Player;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The last two corners that each author has set, until they quit. */
final class RoomSelectionTracker {
  private record Corners(String world, Optional<BlockPos> older, BlockPos newer) {}

  private final Map<UUID, Corners> byAuthor = new HashMap<>();

  void setCorner(Player author, BlockPos corner) {
    String world = author.location().world();
    Optional<BlockPos> older =
        Optional.ofNullable(byAuthor.get(author.id()))
            .filter(last -> last.world().equals(world))
            .map(Corners::newer);
    byAuthor.put(author.id(), new Corners(world, older, corner));
  }

  /** Empty until there are two corners in one world. */
  Optional<RoomSelection> of(Player author) {
    return Optional.ofNullable(byAuthor.get(author.id()))
        .flatMap(set ->
            set.older()
                .map(older ->
                    new RoomSelection(set.world(), BlockBox.spanning(older, set.newer()))));
  }

  void forget(Player author) {
    byAuthor.remove(author.id());
  }
}
