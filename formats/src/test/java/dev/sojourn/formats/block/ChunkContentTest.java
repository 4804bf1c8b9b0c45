package dev.sojourn.formats.block;

import static org.assertj.core.api.Assertions.assertThat;

import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.junit.jupiter.api.Test;

class ChunkContentTest {
  private static final BlockState STONE = BlockState.of("stone");
  private final ChunkContent chunk =
      new ChunkContent(new ChunkPos(-1, 2), -64, 384, "minecraft:plains");

  @Test
  void keepsABlockAtNegativeCoordinates() {
    chunk.set(-1, -3, 33, STONE, null);
    assertThat(chunk.block(-1, -3, 33)).isEqualTo(STONE);
    assertThat(chunk.block(-2, -3, 33)).isEqualTo(BlockState.AIR);
    assertThat(chunk.topY(-1, 33)).isEqualTo(-1);
  }

  @Test
  void ignoresBlocksOfOtherChunksAndHeights() {
    chunk.set(15, 70, 33, STONE, null);
    chunk.set(-1, 320, 33, STONE, null);
    assertThat(chunk.block(15, 70, 33)).isEqualTo(BlockState.AIR);
    assertThat(chunk.block(-1, 320, 33)).isEqualTo(BlockState.AIR);
  }

  @Test
  void replacingABlockDropsItsData() {
    chunk.set(-1, 70, 33, BlockState.of("chest"), CompoundBinaryTag.empty());
    assertThat(chunk.blockEntities()).containsOnlyKeys(new BlockPos(-1, 70, 33));
    chunk.set(-1, 70, 33, STONE, null);
    assertThat(chunk.blockEntities()).isEmpty();
  }
}
