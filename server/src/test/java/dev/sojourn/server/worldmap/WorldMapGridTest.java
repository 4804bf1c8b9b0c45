package dev.sojourn.server.worldmap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.ChunkPos;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class WorldMapGridTest {
  @Property(tries = 300, seed = "1")
  void anyWorldFitsAPictureThatShowsAllOfItsChunks(@ForAll("worlds") List<ChunkPos> chunks) {
    WorldMapGrid grid =
        WorldMapGrid.over(
            chunks.stream().mapToInt(ChunkPos::x).distinct().sorted(),
            chunks.stream().mapToInt(ChunkPos::z).distinct().sorted());

    assertThat(Math.max(grid.east().length(), grid.south().length())).isLessThan(1350);
    for (ChunkPos chunk : chunks) {
      for (int offset : new int[] {0, 15}) {
        assertThat(grid.cell(chunk.minBlockX() + offset, chunk.minBlockZ() + offset))
            .isBetween(0, grid.width() * grid.height() - 1);
      }
    }
  }

  @Provide
  Arbitrary<List<ChunkPos>> worlds() {
    return Arbitraries.of(3, 100, 5000, 1_875_000, 31_000_000)
        .map(reach -> Arbitraries.integers().between(-reach, reach))
        .flatMap(axis -> Combinators.combine(axis, axis).as(ChunkPos::new).list().ofMinSize(1));
  }
}
