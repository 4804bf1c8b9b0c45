package dev.sojourn.formats.block;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BlockCoordinatesTest {
  @Property(seed = "1")
  void aChunkKeyLeadsBackToItsChunk(@ForAll int x, @ForAll int z) {
    assertThat(ChunkPos.ofKey(new ChunkPos(x, z).key())).isEqualTo(new ChunkPos(x, z));
  }

  @Example
  void negativePointsRoundDown() {
    BlockPos block = BlockPos.containing(-0.5, 64.9, -16.01);
    assertThat(block).isEqualTo(new BlockPos(-1, 64, -17));
    assertThat(block.chunk()).isEqualTo(new ChunkPos(-1, -2));
  }

  @Example
  void boxesThatOnlyTouchDoNotIntersect() {
    BlockBox box = new BlockBox(0, 0, 0, 4, 4, 4);
    assertThat(box.intersects(box.moved(new BlockPos(5, 0, 0)))).isFalse();
    assertThat(box.intersects(box.moved(new BlockPos(4, 0, 0)))).isTrue();
  }
}
