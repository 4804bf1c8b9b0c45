package dev.sojourn.minestom.registry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.DatapackStack;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.formats.jigsaw.JigsawLayout;
import dev.sojourn.formats.jigsaw.JigsawPiece;
import dev.sojourn.formats.jigsaw.JigsawPlanner;
import dev.sojourn.formats.jigsaw.PlanningLimits;
import dev.sojourn.formats.jigsaw.PlanningResult;
import dev.sojourn.formats.jigsaw.pool.JigsawStructure;
import dev.sojourn.formats.jigsaw.template.BlockAndEntityRegistry;
import dev.sojourn.formats.jigsaw.template.TemplateRotation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefaultBlockStateRotationTest {
  private final BlockAndEntityRegistry blockAndEntityRegistry = new MinestomRegistries();

  @TempDir Path pack;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ladder | [] | facing | north east south west
          oak_stairs[half=top] | [] | facing | north east south west
          rail | [] | shape | north_south east_west north_south east_west
          skeleton_skull | [] | rotation | 0 4 8 12
          nether_portal | [] | axis | x z x z
          crafter | [] | orientation | north_up east_up south_up west_up
          mushroom_stem[north=false] | [] | east | true false true true
          stone | [{processor_type: 'rule', rules: [{output_state: 'ladder'}]}] | facing | north east south west
          """)
  void aPropertyThatIsLeftOutTurnsWithItsRoom(
      String block, String processors, String property, String byTurn) throws IOException {
    write("structure/cell.room.yml", "legend: {x: '" + block + "'}\nlayers: [x]");
    write(
        "worldgen/template_pool/start.json",
        "{elements: [{element: {element_type: 'single_pool_element', location: 't:cell', processors: %s}}]}"
            .formatted(processors));
    JigsawPlanner planner =
        new JigsawPlanner(
            JigsawContent.load(DatapackStack.of(Datapack.open(pack)), blockAndEntityRegistry)
                .value(),
            PlanningLimits.DUNGEON);
    Map<TemplateRotation, String> seen = new EnumMap<>(TemplateRotation.class);

    for (long seed = 0; seed < 40; seed++) {
      PlanningResult plan =
          planner.planAt(
              JigsawStructure.of("t:start", Optional.empty(), 0, 64), seed, new BlockPos(0, 64, 0));
      JigsawLayout layout = ((PlanningResult.Planned) plan).layout();
      JigsawPiece piece = layout.pieces().getFirst();
      seen.put(
          piece.rotation(), layout.place().blockAt(piece.origin()).property(property, "unset"));
    }

    assertThat(seen.values()).containsExactly(byTurn.split(" ", -1));
  }

  @Test
  void everyBlockOfTheGameTurnsAsItsDefaultStateDoesAndStaysOneOfTheGames() {
    for (Block block : Block.values()) {
      BlockState bare = blockAndEntityRegistry.withDefaults(BlockState.of(block.name()));
      assertThat(bare.properties()).isEqualTo(block.properties());
      for (Block state : block.possibleStates()) {
        BlockState turned =
            TemplateRotation.CLOCKWISE.rotate(new BlockState(block.name(), state.properties()));
        assertThat(block.withProperties(turned.properties()).properties())
            .isEqualTo(turned.properties());
      }
    }
  }

  private void write(String path, String text) throws IOException {
    Path file = pack.resolve("data/t/" + path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
