package dev.sojourn.formats.block;

import java.util.List;

/**
 * A structure that a world's generator placed.
 *
 * @param id the kind of structure, such as {@code minecraft:village_plains}
 * @param chunk the one chunk that records it
 * @param pieces the boxes of its pieces, the first piece first; never empty
 */
public record StructureStart(String id, ChunkPos chunk, List<BlockBox> pieces) {
  public StructureStart {
    pieces = List.copyOf(pieces);
    if (pieces.isEmpty()) {
      throw new IllegalArgumentException(id + " in chunk " + chunk + " has no pieces");
    }
  }

  public BlockBox bounds() {
    return pieces.stream().reduce(BlockBox::union).orElseThrow();
  }
}
