package dev.sojourn.sites.type;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.StructureStart;

/**
 * Where on a host structure the anchor goes: on the open ground nearest to a starting point.
 *
 * @param search blocks from that point within which to look
 * @param maxDepth blocks of ground that may lie over the structure
 */
public record SiteAnchorRule(Origin origin, int search, int maxDepth) {
  /** The point to start from. */
  public enum Origin {
    FIRST_PIECE,
    CENTRE
  }

  public BlockPos startOn(StructureStart structure) {
    return switch (origin) {
      case FIRST_PIECE -> structure.pieces().getFirst().centre();
      case CENTRE -> structure.bounds().centre();
    };
  }
}
