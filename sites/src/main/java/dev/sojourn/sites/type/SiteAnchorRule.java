package dev.sojourn.sites.type;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Name;
import dev.sojourn.formats.document.Bind.Range;

/** Where on a host structure the anchor goes: on the open ground nearest to a starting point. */
public record SiteAnchorRule(
    @Doc("The point: the middle of the first piece, or of the whole structure.")
        @Name("from")
        @Default("first_piece")
        Origin origin,
    @Doc("Blocks around the point to look in.") @Range(min = 0, max = 24) @Default("16") int search,
    @Doc("Blocks of ground that may lie over the structure.")
        @Range(min = 0, max = 384)
        @Default("12")
        int maxDepth) {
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
