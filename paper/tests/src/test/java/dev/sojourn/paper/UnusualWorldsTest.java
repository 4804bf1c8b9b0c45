package dev.sojourn.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSection;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.fixture.ChunkNbtEncoder;
import dev.sojourn.formats.fixture.RegionFileWriter;
import java.util.List;
import java.util.Optional;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.World;
import org.junit.jupiter.api.Test;

/** Worlds that a datapack, an upgrade or a newer game has made unlike a new one. */
class UnusualWorldsTest extends PluginTestBase {
  private static final String NEAR = "shape: {radius: 40}, generated-only: true";
  private static final List<ChunkPos> GENERATED = new ChunkPos(0, 0).around(3);
  private static final String PLAINS = "minecraft:plains";
  private static final String SALT_FLAT = "highlands:salt_flat";
  private static final BlockState STONE = BlockState.of("stone");

  @Test
  void aTallWorldsFilesAreReadToTheirTop() {
    RegionFileWriter files = files("tall");
    GENERATED.forEach(chunk -> files.put(plateau(chunk)));
    server.load("tall", World.Environment.NORMAL, new Plateau()).maxHeight = 512;
    wild("world: tall, " + NEAR).start();
    MockBukkitPlayer ada = join("Ada");

    assertThat(ada.ask("rtp")).startsWith("Teleported to");
    assertThat(ada.getLocation().getY()).isEqualTo(400);
  }

  @Test
  void aDatapacksBiomeIsReachedByItsId() {
    assertSaltFlatIsReached();
  }

  @Test
  void aDatapacksBiomeIsReachedWhereBukkitCallsItCustom() {
    // Spigot has no other way to ask.
    world.namesCustomBiomes = kind == MockServerKind.SPIGOT;
    assertSaltFlatIsReached();
  }

  @Test
  void landFromBeforeTheWorldWasDeepenedCountsAsGenerated() {
    RegionFileWriter files = files("world");
    CompoundBinaryTag retrogen =
        CompoundBinaryTag.empty().putString("target_status", "minecraft:heightmaps");
    for (ChunkPos chunk : GENERATED) {
      files.put(
          chunk,
          ChunkNbtEncoder.of(land.read(chunk).orElseThrow())
              .putString("Status", "minecraft:empty")
              .put("below_zero_retrogen", retrogen));
    }
    wild(NEAR).start();
    MockBukkitPlayer ada = join("Ada");

    assertThat(ada.ask("rtp")).startsWith("Teleported to");
    assertThat(ada.getLocation().getY()).isEqualTo(FlatChunkSource.FEET);
  }

  /** MockBukkit has no block of 26.2, so the server's own copy of this land is the usual grass. */
  @Test
  void savedRockOfANewerGameCountsAsGround() {
    RegionFileWriter files = files("world");
    for (ChunkPos pos : GENERATED) {
      ChunkContent chunk = land.read(pos).orElseThrow();
      chunk.setSection(3, ChunkSection.filled(BlockState.of("sulfur"), PLAINS));
      files.put(chunk);
    }
    wild(NEAR).start();
    MockBukkitPlayer ada = join("Ada");

    assertThat(ada.ask("rtp")).startsWith("Teleported to");
    assertThat(ada.getLocation().getY()).isEqualTo(FlatChunkSource.FEET);
  }

  private void assertSaltFlatIsReached() {
    land.painted(chunk -> {
      if (chunk.pos().x() == 1) {
        chunk.setSection(3, ChunkSection.filled(STONE, SALT_FLAT));
        chunk.setSection(4, ChunkSection.filled(BlockState.AIR, SALT_FLAT));
      }
    });
    RegionFileWriter files = files("world");
    GENERATED.forEach(chunk -> files.put(land.read(chunk).orElseThrow()));
    String salt = "}, salt: {%s, biomes: {allow: ['%s']}".formatted(NEAR, SALT_FLAT);
    wild(NEAR + salt).start();
    MockBukkitPlayer ada = join("Ada");

    for (String command : List.of("rtp salt", "rtp wild biome " + SALT_FLAT)) {
      assertThat(ada.ask(command)).startsWith("Teleported to");
      assertThat(ada.chunk().x()).isEqualTo(1);
    }
    assertThat(ada.ask("rtp wild biome plains")).startsWith("Teleported to");
    assertThat(ada.chunk().x()).isNotEqualTo(1);
  }

  private RegionFileWriter files(String name) {
    return new RegionFileWriter(folder.resolve(name).resolve("region"));
  }

  private static ChunkContent plateau(ChunkPos pos) {
    ChunkContent chunk = new ChunkContent(pos, -64, 576, PLAINS);
    chunk.setSection((400 >> 4) - 1, ChunkSection.filled(STONE, PLAINS));
    return chunk;
  }

  private static final class Plateau implements ChunkSource {
    @Override
    public Optional<ChunkContent> read(ChunkPos pos) {
      return Optional.of(plateau(pos));
    }

    @Override
    public List<StructureStart> structuresNear(ChunkPos centre, int radius) {
      return List.of();
    }
  }
}
