package dev.sojourn.server.cli;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.layout.Draft;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.formats.jigsaw.Layout;
import dev.sojourn.formats.jigsaw.LayoutJson;
import dev.sojourn.formats.jigsaw.Plan;
import dev.sojourn.formats.jigsaw.PlanLimits;
import dev.sojourn.formats.jigsaw.Planner;
import dev.sojourn.server.authoring.GameShapes;
import dev.sojourn.server.floorplan.Exhibit;
import dev.sojourn.server.floorplan.FloorPlan;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(name = "plan", description = "Lays out a structure or a dungeon.", sortOptions = false)
final class PlanCommand implements Runnable {
  /** The world's border, in chunks. */
  private static final int FARTHEST_CHUNK = 1_875_000;

  @Spec CommandSpec spec;
  @Mixin PackOption packs = new PackOption();

  @Option(
      names = "--structure",
      paramLabel = "ID",
      description = "A worldgen jigsaw structure, as the game lays it out.")
  Optional<String> structure = Optional.empty();

  @Option(names = "--dungeon", paramLabel = "ID", description = "A dungeon, as a run lays it out.")
  Optional<String> dungeon = Optional.empty();

  @Option(
      names = "--seed",
      paramLabel = "S",
      required = true,
      description = "The world's seed, or the run's.")
  long seed;

  @Option(
      names = "--chunk",
      paramLabel = "X,Z",
      converter = Chunk.class,
      description = "Where it starts. Default: 0,0.")
  ChunkPos chunk = new ChunkPos(0, 0);

  @Option(names = "--json", description = "Prints every piece, in place of the summary.")
  boolean json;

  @Option(names = "--map", paramLabel = "OUT.png", description = "Draws a floor plan.")
  Optional<Path> mapFile = Optional.empty();

  @Override
  public void run() {
    if (structure.isPresent() == dungeon.isPresent()) {
      throw new ParameterException(spec.commandLine(), "Give either --structure or --dungeon.");
    }
    Exhibit exhibit =
        packs.read(library ->
            structure
                .map(id -> structure(library.rooms(), id))
                .orElseGet(() -> dungeon(library.dungeon(dungeon.orElseThrow()))));
    mapFile.ifPresent(path -> {
      byte[] png = FloorPlan.draw(exhibit, new GameShapes()).png();
      try (OutputFile file = new OutputFile(path)) {
        file.write(png);
      }
    });
    PrintWriter out = spec.commandLine().getOut();
    out.print(json ? LayoutJson.write(exhibit.layout()) : exhibit.summary());
    out.flush();
  }

  private Exhibit structure(JigsawContent rooms, String id) {
    return switch (new Planner(rooms, PlanLimits.DUNGEON).plan(rooms.structure(id), seed, chunk)) {
      case Plan.Planned(Layout layout) -> Exhibit.of(id, seed, layout);
      case Plan.Refused refused -> throw refusal(id, refused.reason());
    };
  }

  private Exhibit dungeon(Definition dungeon) {
    BlockPos origin =
        new BlockPos(chunk.minBlockX(), dungeon.layout().grid().baseY(), chunk.minBlockZ());
    return switch (new Architect(SafetyRule.standard()).draft(dungeon, seed, origin)) {
      case Draft.Drawn drawn -> Exhibit.of(dungeon.id(), seed, drawn.blueprint());
      case Draft.Refused(String reason) -> throw refusal(dungeon.id(), reason);
    };
  }

  private InputException refusal(String id, String reason) {
    return new InputException(
        "%s cannot be laid out with seed %s: %s.".formatted(id, seed, reason));
  }

  static final class Chunk implements ITypeConverter<ChunkPos> {
    private static final Pattern FORM = Pattern.compile(" *([+-]?\\d{1,7}) *, *([+-]?\\d{1,7}) *");

    @Override
    public ChunkPos convert(String text) {
      Matcher parts = FORM.matcher(text);
      if (parts.matches()) {
        ChunkPos pos =
            new ChunkPos(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        if (Math.max(Math.abs(pos.x()), Math.abs(pos.z())) <= FARTHEST_CHUNK) {
          return pos;
        }
      }
      throw new TypeConversionException(
          "'" + text + "' is not a chunk in the world, such as -23,6");
    }
  }
}
