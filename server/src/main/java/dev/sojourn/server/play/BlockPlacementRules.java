package dev.sojourn.server.play;

import dev.sojourn.minestom.block.DoubleBlocks;
import java.util.Locale;
import java.util.Map;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;

/**
 * Orients a placed block from where the player looks and clicks. Minestom places only default
 * states.
 */
final class BlockPlacementRules {
  private BlockPlacementRules() {}

  /** Both halves of a door or tall plant; nothing if the upper half has no room. */
  static Map<BlockVec, Block> blocksFor(PlayerBlockPlaceEvent event) {
    BlockVec at = event.getBlockPosition();
    Block block = oriented(event);
    if (!DoubleBlocks.isLower(block)) {
      return Map.of(at, block);
    }
    BlockVec above = at.add(0, 1, 0);
    return event.getInstance().getBlock(above).registry().isReplaceable()
        ? Map.of(at, block, above, block.withProperty("half", "upper"))
        : Map.of();
  }

  private static Block oriented(PlayerBlockPlaceEvent event) {
    Block block = event.getBlock();
    BlockFace face = event.getBlockFace();
    BlockFace looking = BlockFace.fromYaw(event.getPlayer().getPosition().yaw());
    boolean onWall = face != BlockFace.TOP && face != BlockFace.BOTTOM;
    String height =
        face == BlockFace.BOTTOM || (onWall && event.getCursorPosition().y() > 0.5)
            ? "top"
            : "bottom";
    String name = block.name();
    boolean mounted =
        block.getProperty("face") != null || name.endsWith("ladder") || name.endsWith("trapdoor");
    boolean pointsAway = name.matches(".*(stairs|_door|fence_gate|button|lever)");
    BlockFace facing = mounted && onWall ? face : pointsAway ? looking : looking.getOppositeFace();

    block = with(block, "facing", facing.name().toLowerCase(Locale.ROOT));
    block = with(block, "face", onWall ? "wall" : face == BlockFace.TOP ? "floor" : "ceiling");
    block = with(block, "axis", !onWall ? "y" : face.toDirection().normalX() != 0 ? "x" : "z");
    return with(with(block, "half", height), "type", height);
  }

  /** The block with that value, if it has such a property and the property such a value. */
  private static Block with(Block block, String property, String value) {
    return block.possibleStates().stream()
            .anyMatch(state -> value.equals(state.getProperty(property)))
        ? block.withProperty(property, value)
        : block;
  }
}
