package dev.sojourn.formats.jigsaw.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.TagStringIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateReaderTest {
  private static final String ONE_BLOCK = "size:[1,1,1],blocks:[{pos:[0,0,0],state:0}]";

  private static StructureTemplate read(String fields) throws IOException {
    return read(TagStringIO.tagStringIO().asCompound("{" + fields + "}"));
  }

  private static StructureTemplate read(CompoundBinaryTag root) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    BinaryTagIO.writer().write(root, file, BinaryTagIO.Compression.GZIP);
    return read(file.toByteArray());
  }

  private static StructureTemplate read(byte[] file) {
    return TemplateReader.read(TemplateReader.unpack(new ByteArrayInputStream(file)), key -> {});
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "palette:[{Name:'minecraft:chain',Properties:{axis:x}}]",
        "palette:[{id:iron_chain,properties:{axis:x}}]",
        "palette:['iron_chain[axis=x]']",
        "palette:[{'':'iron_chain[axis=x]'}]",
        "palettes:[[{Name:chain,Properties:{axis:x}}],[{Name:stone}]]"
      })
  void readsEveryFormOfPalette(String palette) throws IOException {
    assertThat(read(ONE_BLOCK + "," + palette).blockAt(0, BlockPos.ORIGIN))
        .contains(new TemplateBlock(BlockState.parse("iron_chain[axis=x]"), null));
  }

  @Test
  void liftsOutJigsawsAndMarkersAndWritesThemBack() throws IOException {
    StructureTemplate read =
        read(
            """
            size:[5,2,1],
            palettes:[
              ['jigsaw[orientation=up_east]','structure_block','chest','structure_void'],
              ['jigsaw[orientation=up_east]','structure_block','barrel','structure_void']],
            blocks:[
              {pos:[0,1,0],state:0,nbt:{name:high}},
              {pos:[1,0,0],state:0,nbt:{name:low,joint:aligned,final_state:'oak_fence[east=true]]'}},
              {pos:[2,0,0],state:1,nbt:{mode:DATA,metadata:'Trigger hall radius=4'}},
              {pos:[2,1,0],state:1,nbt:{mode:SAVE,metadata:'stale'}},
              {pos:[3,0,0],state:2,nbt:{LootTable:x}},
              {pos:[4,0,0],state:3}],
            entities:[{pos:[0.5d,1d,0.5d],nbt:{id:bat}}]\
            """);

    for (StructureTemplate template : List.of(read, read(TemplateWriter.toNbt(read)))) {
      Map<String, String> blocks = new HashMap<>();
      template.forEachBlock(1, template.box(), (pos, b) -> blocks.put("" + pos, "" + b.state()));
      assertThat(blocks)
          .containsOnly(
              entry("0,1,0", "minecraft:air"),
              entry("1,0,0", "minecraft:oak_fence[east=true]"),
              entry("3,0,0", "minecraft:barrel"));
      assertThat(template.blockAt(0, new BlockPos(3, 0, 0)).orElseThrow().data())
          .isEqualTo(CompoundBinaryTag.empty().putString("LootTable", "x"));
      assertThat(template.connectors(TemplateRotation.CLOCKWISE))
          .extracting(JigsawConnector::name, JigsawConnector::top, JigsawConnector::rollable)
          .containsExactly(
              tuple("minecraft:low", BlockDirection.SOUTH, false),
              tuple("minecraft:high", BlockDirection.SOUTH, true));
      assertThat(template.markers())
          .extracting(TemplateMarker::text)
          .containsExactly(new MarkerText("trigger", "hall", Map.of("radius", "4")));
      assertThat(template.entities())
          .extracting(TemplateEntity::type, TemplateEntity::y)
          .containsExactly(tuple("minecraft:bat", 1.0));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          palette:[stone]                                             | no size
          size:[1,1]                                                  | not three numbers
          size:[1,5000,1]                                             | from 1 to 1024
          size:[1,1,1],palette:[stone],blocks:[{pos:[0,0,0],state:1}] | not in the palette
          size:[1,1,1],palette:[stone],blocks:[{pos:[0,1,0],state:0}] | outside the size
          size:[1,1,1],palettes:[[stone],[stone,dirt]]                | differ in length
          size:[1,1,1],entities:[{nbt:{id:bat}}]                      | entity has no position
          """)
  void saysWhatIsWrong(String fields, String words) {
    assertThatThrownBy(() -> read(fields))
        .isInstanceOf(MalformedDataException.class)
        .hasMessageContaining(words);
  }

  @Test
  void refusesNestingAndSizePastTheLimits() throws IOException {
    CompoundBinaryTag deep =
        Stream.iterate(CompoundBinaryTag.empty(), tag -> CompoundBinaryTag.empty().put("in", tag))
            .skip(NbtCursor.MAX_DEPTH)
            .findFirst()
            .orElseThrow();
    CompoundBinaryTag large =
        CompoundBinaryTag.empty().putByteArray("zeros", new byte[NbtCursor.MAX_BYTES]);

    assertThatThrownBy(() -> read(deep)).hasMessageContaining("deeper than 512");
    assertThatThrownBy(() -> read(large)).hasMessageContaining("64 MiB");
  }

  @Property(seed = "1", tries = 500)
  void aDamagedByteGivesATemplateOrAReason(@ForAll @IntRange int at, @ForAll byte value)
      throws IOException {
    StructureTemplate sound = read(ONE_BLOCK + ",palette:['jigsaw[orientation=east_up]']");
    byte[] bytes = TemplateReader.unpack(new ByteArrayInputStream(TemplateWriter.toNbt(sound)));
    bytes[at % bytes.length] = value;

    try {
      assertThat(TemplateReader.read(bytes, key -> {}).palettes()).isNotEmpty();
    } catch (MalformedDataException refused) {
      assertThat(refused).message().isNotBlank();
    }
  }
}
