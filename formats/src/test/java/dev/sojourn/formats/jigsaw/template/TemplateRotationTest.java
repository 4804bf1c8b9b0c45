package dev.sojourn.formats.jigsaw.template;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.io.IOException;
import java.util.List;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.TagStringIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TemplateRotationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          oak_stairs[facing=west,shape=inner_left] | oak_stairs[facing=north,shape=inner_left]
          barrel[facing=up]                        | barrel[facing=up]
          oak_log[axis=x]                          | oak_log[axis=z]
          oak_log[axis=y]                          | oak_log[axis=y]
          oak_sign[rotation=14]                    | oak_sign[rotation=2]
          crafter[orientation=down_east]           | crafter[orientation=down_south]
          crafter[orientation=south_up]            | crafter[orientation=west_up]
          stone_wall[north=tall,west=low,up=true]  | stone_wall[east=tall,north=low,up=true]
          rail[shape=north_south]                  | rail[shape=east_west]
          rail[shape=east_west]                    | rail[shape=north_south]
          rail[shape=south_east]                   | rail[shape=south_west]
          rail[shape=south_west]                   | rail[shape=north_west]
          rail[shape=north_west]                   | rail[shape=north_east]
          rail[shape=north_east]                   | rail[shape=south_east]
          rail[shape=ascending_west]               | rail[shape=ascending_north]
          """)
  void turnsABlockClockwiseAndEveryOtherTurnIsSoManyOfThose(String before, String after) {
    BlockState state = BlockState.parse(before);
    assertThat(TemplateRotation.CLOCKWISE.rotate(state)).isEqualTo(BlockState.parse(after));

    BlockState stepped = state;
    for (TemplateRotation rotation : TemplateRotation.ALL) {
      assertThat(rotation.rotate(state)).isEqualTo(stepped);
      assertThat(rotation.inverse().rotate(stepped)).isEqualTo(state);
      stepped = TemplateRotation.CLOCKWISE.rotate(stepped);
    }
  }

  @ParameterizedTest
  @EnumSource(TemplateRotation.class)
  void anEntityStaysInItsBlock(TemplateRotation rotation) {
    TemplateEntity entity = new TemplateEntity(2.1, 1, 5.9, CompoundBinaryTag.empty());
    BlockPos origin = new BlockPos(-40, 7, 13);

    assertThat(entity.placed(rotation, origin).block())
        .isEqualTo(origin.plus(rotation.rotate(entity.block())));
  }

  @Test
  void whatHangsOnAWallTurnsWithItAndLosesItsIdentity() throws IOException {
    TemplateEntity frame =
        turned("{id:item_frame,Facing:2b,TileX:9,UUID:[I;1,2,3,4],Rotation:[180f,5f]}");
    TemplateEntity painting = turned("{id:painting,facing:2b,block_pos:[I;0,0,0]}");

    assertThat(List.of(frame.yaw(), frame.pitch())).containsExactly(-90f, 5f);
    assertThat(frame.data().getByte("Facing")).isEqualTo((byte) 5);
    assertThat(frame.data().getInt("TileX")).isEqualTo(98);
    assertThat(frame.data().keySet()).doesNotContain("UUID");
    assertThat(painting.data().getByte("facing")).isEqualTo((byte) 3);
    assertThat(painting.data().getIntArray("block_pos")).containsExactly(98, 0, 1);
  }

  private static TemplateEntity turned(String snbt) throws IOException {
    return new TemplateEntity(1.5, 0.5, 2.5, TagStringIO.tagStringIO().asCompound(snbt))
        .placed(TemplateRotation.CLOCKWISE, new BlockPos(100, 0, 0));
  }
}
