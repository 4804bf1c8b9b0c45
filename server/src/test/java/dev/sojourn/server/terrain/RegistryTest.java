package dev.sojourn.server.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.server.terrain.land.Biome;
import dev.sojourn.server.terrain.land.Soil;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.Test;

class RegistryTest {
  @Test
  void theGameKnowsEveryBlockState() {
    Explorer world = new Explorer(1);
    Set<BlockState> states = new HashSet<>();
    world.sights().forEach(pos -> states.addAll(Explorer.states(world.chunk(pos))));
    // Ruins differ from one another, and their rarer details need many to show.
    world.generator().structuresNear(Explorer.ORIGIN, 50).stream()
        .flatMap(ruin -> ruin.bounds().chunks().stream())
        .forEach(pos -> states.addAll(Explorer.states(world.chunk(pos))));
    Stream.of(Soil.values()).map(Soil::top).forEach(states::add);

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

    assertThat(Biome.values())
        .allSatisfy(
            biome -> assertThat(registry.get(Key.key(biome.id()))).as(biome.id()).isNotNull());
  }
}
