package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.jigsaw.pool.Element;
import dev.sojourn.formats.jigsaw.template.Rotation;

/**
 * One element of a layout, in its place.
 *
 * @param index its place in {@link Layout#pieces}
 * @param parent the index of the piece that it is joined to; -1 for the start piece
 * @param depth how many joins it is from the start piece
 * @param origin where the template's 0,0,0 is
 * @param box the space that it takes, with any height that the expansion hack reserved
 */
public record Piece(
    int index,
    int parent,
    int depth,
    Element element,
    BlockPos origin,
    Rotation rotation,
    Box box) {

  /** The id of its template (a list's first), or {@code feature}. */
  public String template() {
    return element.name();
  }

  Piece moved(BlockPos offset) {
    return new Piece(
        index, parent, depth, element, origin.plus(offset), rotation, box.moved(offset));
  }
}
