package dev.sojourn.minestom.chunk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSection;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.minestom.light.LitChunk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.TagStringIO;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import net.minestom.testing.Env;
import net.minestom.testing.EnvTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@EnvTest
class MinestomChunkBuilderTest {
  private static final ChunkPos POS = new ChunkPos(-1, 0);

  private final List<String> warned = new ArrayList<>();
  private final ChunkWarningLog warnings = new ChunkWarningLog(warned::add);
  private final BlockStateConverter blocks = new BlockStateConverter(warnings);
  private final ChunkContent content = new ChunkContent(POS, -64, 384, "minecraft:desert");
  private Env env;

  @BeforeEach
  void keep(Env env) {
    this.env = env;
  }

  @Test
  void whatIsUnknownCostsOnlyItselfAndOneWarning() throws IOException {
    put(0, "mod:Machine[on=true]", null);
    put(1, "mod:Machine[on=false]", null);
    put(2, "oak_stairs[facing=east,wobble=3]", null);
    put(3, "grass", null);
    put(4, "stone", nbt("{id:'DUMMY'}"));
    content.section(5).biomes().set(0, "mod:candy");

    build(content);
    LitChunk chunk = build(content);
    ChunkView view = view(chunk);

    assertThat(view.block(-16, -5, 0).id()).isEqualTo("minecraft:stone");
    assertThat(view.block(-16, -5, 2).property("facing", "")).isEqualTo("east");
    assertThat(view.block(-16, -5, 3).id()).isEqualTo("minecraft:short_grass");
    assertThat(view.block(-16, -5, 4).id()).isEqualTo("minecraft:stone");
    assertThat(chunk.getSection(-1).blockPalette().count()).isEqualTo(5);
    assertThat(view.biome(0, 80, 0)).isEqualTo("minecraft:plains");
    assertThat(view.biome(4, 80, 0)).isEqualTo("minecraft:desert");
    assertThat(warned).hasSize(4);
  }

  @Test
  void sectionsOfAnyVarietyKeepEveryBlockAndBiome() {
    List<String> biomes = env.process().biome().keys().stream().map(key -> key.name()).toList();
    int[] varieties = {2, 16, 17, 33, 256, 257, 4096};
    for (int section = 0; section < varieties.length; section++) {
      for (int cell = 0; cell < ChunkSection.BLOCKS; cell++) {
        Block block = Block.fromStateId(cell % varieties[section] * 7);
        content.section(section).blocks().set(cell, blocks.state(block));
      }
      for (int cell = 0; cell < ChunkSection.BIOME_CELLS; cell++) {
        String biome = biomes.get(biomes.size() - 1 - cell % Math.min(varieties[section], 64));
        content.section(section).biomes().set(cell, biome);
      }
    }

    ChunkView view = view(build(content));

    for (int cell = 0; cell < varieties.length * ChunkSection.BLOCKS; cell++) {
      int x = cell & 15;
      int z = (cell >> 4) & 15;
      assertThat(view.block(x, cell >> 8, z)).isEqualTo(content.block(x, cell >> 8, z));
      assertThat(view.biome(x, cell >> 8, z)).isEqualTo(content.biome(x, cell >> 8, z));
    }
  }

  @Test
  void aSourceOfAnotherHeightIsCutOffWithOneWarning() {
    ChunkContent tall = new ChunkContent(POS, 0, 512, "minecraft:desert");
    tall.set(-16, 319, 0, BlockState.of("stone"), null);
    tall.set(-16, 400, 0, BlockState.of("chest"), CompoundBinaryTag.empty());

    build(tall);
    ChunkView view = view(build(tall));

    assertThat(view.block(-16, 319, 0).id()).isEqualTo("minecraft:stone");
    assertThat(view.block(-16, -1, 0).isAir()).isTrue();
    assertThat(view.biome(-16, -64, 0)).isEqualTo("minecraft:desert");
    assertThat(warned).singleElement().asString().contains("y=-64 to y=319");
  }

  @Test
  void chestsAndBedsAreSentWithOrWithoutDataButNeverTheirContents() throws IOException {
    put(0, "red_bed", null);
    put(1, "chest", nbt("{Items:[{id:'minecraft:diamond',Count:1b}]}"));

    assertThat(sent(0)).isEqualTo(Block.RED_BED);
    assertThat(sent(1).nbt()).isEqualTo(CompoundBinaryTag.empty());
  }

  @Test
  void signsOfEveryAgeReadTheSame() throws IOException {
    put(0, "oak_sign", nbt("{Text1:'{\"text\":\"Inn\"}',Text2:'\"[Shop]\"',Color:'red'}"));
    put(1, "oak_sign", nbt("{front_text:{color:'red',messages:['\"Inn\"','\"[Shop]\"','\"\"']}}"));
    put(2, "oak_sign", nbt("{front_text:{color:'red',messages:['Inn','[Shop]','','']}}"));

    for (int z = 0; z < 3; z++) {
      assertThat(sent(z).nbt().getCompound("front_text"))
          .isEqualTo(nbt("{color:'red',has_glowing_text:0b,messages:['Inn','[Shop]','','']}"));
    }
  }

  @Test
  void anOldSignKeepsItsColoursAndWhatIsNotJsonStaysText() throws IOException {
    put(0, "oak_sign", nbt("{Text1:'{\"text\":\"Inn\",\"color\":\"gold\"}',Text2:'{oops'}"));

    assertThat(sent(0).nbt().getCompound("front_text").getList("messages"))
        .containsExactly(
            nbt("{text:'Inn',color:'gold'}"),
            nbt("{text:'{oops'}"),
            nbt("{text:''}"),
            nbt("{text:''}"));
  }

  @Test
  void oldBannersAndHeadsAreBroughtUpToDate() throws IOException {
    put(0, "white_banner", nbt("{Patterns:[{Pattern:'mr',Color:9},{Pattern:'??',Color:1}]}"));
    put(1, "player_head", nbt("{SkullOwner:{Properties:{textures:[{Value:'abc'}]}}}"));

    assertThat(sent(0).nbt())
        .isEqualTo(nbt("{patterns:[{pattern:'minecraft:rhombus',color:'cyan'}]}"));
    assertThat(sent(1).nbt())
        .isEqualTo(nbt("{profile:{properties:[{name:'textures',value:'abc'}]}}"));
  }

  @Test
  void dataTooLargeToSendLeavesItsBlockBlank() {
    put(0, "player_head", CompoundBinaryTag.empty().putByteArray("profile", new byte[3 << 20]));

    assertThat(sent(0)).isEqualTo(Block.PLAYER_HEAD);
    assertThat(warned).singleElement().asString().contains("too large");
  }

  private void put(int z, String block, CompoundBinaryTag data) {
    content.set(-16, -5, z, BlockState.parse(block), data);
  }

  private LitChunk build(ChunkContent source) {
    return new MinestomChunkBuilder(blocks, env.process().biome(), warnings)
        .build(env.createEmptyInstance(), source);
  }

  private ChunkView view(LitChunk chunk) {
    return new MinestomChunkView(chunk, blocks, env.process().biome());
  }

  private Block sent(int z) {
    var packet =
        (ChunkDataPacket)
            SendablePacket.extractServerPacket(
                ConnectionState.PLAY, build(content).getFullDataPacket());
    Map<Integer, Block> entities = packet.chunkData().blockEntities();
    return entities.get(CoordConversion.chunkBlockIndex(0, -5, z));
  }

  private static CompoundBinaryTag nbt(String text) throws IOException {
    return TagStringIO.tagStringIO().asCompound(text);
  }
}
