package dev.sojourn.server.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.server.terrain.land.SurfaceMaterial;
import dev.sojourn.server.terrain.land.TerrainBiome;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.Test;

class GeneratedBlockIdsTest {
  @Test
  void theGameKnowsEveryBlockState() {
    GeneratedWorldInspector world = new GeneratedWorldInspector(1);
    Set<BlockState> states = new HashSet<>();
    world
        .sampleChunks()
        .forEach(pos -> states.addAll(GeneratedWorldInspector.states(world.chunk(pos))));
    // Ruins differ from one another, and their rarer details need many to show.
    world.generator().structuresNear(GeneratedWorldInspector.ORIGIN, 50).stream()
        .flatMap(ruin -> ruin.bounds().chunks().stream())
        .forEach(pos -> states.addAll(GeneratedWorldInspector.states(world.chunk(pos))));
    Stream.of(SurfaceMaterial.values()).map(SurfaceMaterial::top).forEach(states::add);

    assertThat(states)
        .hasSizeGreaterThan(200)
        .allSatisfy(state -> {
          Block block = Block.fromKey(state.id());
          assertThat(block).as(state.id()).isNotNull();
          assertThat(block.withProperties(state.properties()).properties())
              .containsAllEntriesOf(state.properties());
        });
  }

  @Test
  void theGameKnowsEveryBiome() {
    var registry = net.minestom.server.world.biome.Biome.createDefaultRegistry();

    assertThat(TerrainBiome.values())
        .allSatisfy(
            biome -> assertThat(registry.get(Key.key(biome.id()))).as(biome.id()).isNotNull());
  }
}
