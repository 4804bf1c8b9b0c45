package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkPos;
import java.util.ArrayList;
import java.util.List;

/**
 * A planned arrangement of pieces. It keeps its templates, so it stays valid after packs reload.
 */
public final class Layout {
  private final List<Piece> pieces;
  private final Ground ground;

  Layout(List<Piece> pieces, Ground ground) {
    this.pieces = List.copyOf(pieces);
    this.ground = ground;
  }

  /** In the order in which they were placed, from the start piece on. */
  public List<Piece> pieces() {
    return pieces;
  }

  public Box bounds() {
    return pieces.stream().map(Piece::box).reduce(Box::union).orElseThrow();
  }

  /** The chunks that some piece reaches into, the start piece's first. */
  public List<ChunkPos> chunks() {
    return pieces.stream().flatMap(piece -> piece.box().chunks().stream()).distinct().toList();
  }

  /** Computes the markers and entities, and indexes the pieces by chunk. Keep the result. */
  public Placement place() {
    List<Stamp> stamps = new ArrayList<>();
    for (Piece piece : pieces) {
      piece.element().parts().forEach(part -> stamps.add(new Stamp(piece, part, ground)));
    }
    return new Placement(stamps);
  }

  Layout moved(BlockPos offset) {
    return new Layout(
        pieces.stream().map(piece -> piece.moved(offset)).toList(), ground.moved(offset));
  }
}
