package dev.sojourn.server.terrain.flora;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.server.terrain.land.ChunkTerrainColumns;
import dev.sojourn.server.terrain.land.PositionalRandom;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TreeShapeTest {
  @Property(tries = 300, seed = "1")
  void noTreeSpreadsBeyondTheMarginThatNeighboursLookAt(@ForAll TreeShape tree, @ForAll long seed) {
    ChunkContent chunk = new ChunkContent(new ChunkPos(0, 0), 0, 32, "minecraft:plains");
    BlockPos root = new BlockPos(8, 4, 8);
    int out = ChunkTerrainColumns.MARGIN;
    BlockBox room =
        BlockBox.spanning(root.plus(-out, -1, -out), root.plus(out, TreeShape.TALLEST, out));

    tree.grow(chunk, root, PositionalRandom.at(seed, "tree", 0, 0));

    List<BlockPos> grown =
        IntStream.range(0, 16 * 16 * 32)
            .mapToObj(cell -> new BlockPos(cell & 15, cell >> 8, (cell >> 4) & 15))
            .filter(pos -> !chunk.block(pos.x(), pos.y(), pos.z()).isAir())
            .toList();
    assertThat(grown).hasSizeGreaterThan(20).allMatch(room::contains);
  }
}
