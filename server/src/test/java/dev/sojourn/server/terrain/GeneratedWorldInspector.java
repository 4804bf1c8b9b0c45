package dev.sojourn.server.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.block.StructureStart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Looks at a generated world block by block, across chunk borders. */
final class GeneratedWorldInspector {
  static final ChunkPos ORIGIN = new ChunkPos(0, 0);

  private final DefaultWorldGenerator generator;
  private final Map<ChunkPos, ChunkContent> chunks = new HashMap<>();

  GeneratedWorldInspector(long seed) {
    this.generator = new DefaultWorldGenerator(seed);
  }

  DefaultWorldGenerator generator() {
    return generator;
  }

  ChunkContent chunk(ChunkPos pos) {
    return chunks.computeIfAbsent(pos, _ -> generator.read(pos).orElseThrow());
  }

  BlockState block(BlockPos pos) {
    return chunk(pos.chunk()).block(pos.x(), pos.y(), pos.z());
  }

  String name(BlockPos pos) {
    return NamespacedIds.withoutDefaultNamespace(block(pos).id());
  }

  /** The y of the ground or the sea bed, without making a chunk. */
  int heightAt(int x, int z) {
    return generator.ground(ChunkPos.containing(x, z)).column(x, z).height();
  }

  /** The id of the biome that the chunk has there, without making the chunk. */
  String biomeAt(int x, int z) {
    return generator.ground(ChunkPos.containing(x, z)).storedBiome(x, z).id();
  }

  /** The topmost block that is not air. */
  BlockPos top(int x, int z) {
    BlockPos pos = new BlockPos(x, chunk(ChunkPos.containing(x, z)).topY(x, z), z);
    while (block(pos).isAir()) {
      pos = pos.below();
    }
    return pos;
  }

  List<BlockPos> find(BlockBox box, String name) {
    List<BlockPos> found = new ArrayList<>();
    String id = NamespacedIds.withNamespace(name);
    for (int x = box.minX(); x <= box.maxX(); x++) {
      for (int z = box.minZ(); z <= box.maxZ(); z++) {
        ChunkContent chunk = chunk(ChunkPos.containing(x, z));
        for (int y = box.minY(); y <= box.maxY(); y++) {
          if (chunk.block(x, y, z).id().equals(id)) {
            found.add(new BlockPos(x, y, z));
          }
        }
      }
    }
    return found;
  }

  /**
   * For each biome, a place on the ground that is as deep inside it as a coarse search can tell.
   */
  SortedMap<String, BlockPos> biomes() {
    SortedMap<String, BlockPos> places = new TreeMap<>();
    Map<String, Integer> longest = new HashMap<>();
    for (int z = -4000; z < 4000; z += 320) {
      String last = "";
      int run = 0;
      for (int x = -4000; x < 4000; x += 32) {
        String biome = NamespacedIds.withoutDefaultNamespace(biomeAt(x, z));
        run = biome.equals(last) ? run + 1 : 0;
        last = biome;
        if (run > longest.getOrDefault(biome, -1)) {
          longest.put(biome, run);
          int middle = x - run / 2 * 32;
          places.put(biome, new BlockPos(middle, heightAt(middle, z), z));
        }
      }
    }
    return places;
  }

  /** One ruin for each pair of a kind and the carved stone in its court. */
  List<StructureStart> ruinOfEachStyle() {
    SortedMap<String, StructureStart> styles = new TreeMap<>();
    for (StructureStart ruin : generator.structuresNear(ORIGIN, 130)) {
      styles.putIfAbsent(ruin.id() + name(ruin.pieces().getFirst().centre().below()), ruin);
    }
    assertThat(styles).hasSize(9);
    return List.copyOf(styles.values());
  }

  /** Chunks that between them hold the hub, every biome, every style of ruin and a pool of lava. */
  List<ChunkPos> sampleChunks() {
    List<ChunkPos> sampleChunks = new ArrayList<>(ORIGIN.around(3));
    biomes().values().forEach(place -> sampleChunks.addAll(place.chunk().around(1)));
    ruinOfEachStyle().forEach(ruin -> sampleChunks.addAll(ruin.bounds().chunks()));
    sampleChunks.add(ORIGIN.around(20).stream().filter(this::hasLava).findFirst().orElseThrow());
    return sampleChunks;
  }

  boolean hasLava(ChunkPos pos) {
    return states(generator.read(pos).orElseThrow()).contains(BlockState.of("lava"));
  }

  static List<BlockState> states(ChunkContent chunk) {
    List<BlockState> states = new ArrayList<>();
    for (int section = chunk.minY() >> 4; section <= chunk.maxY() >> 4; section++) {
      states.addAll(chunk.section(section).blocks().values());
    }
    return states;
  }
}
