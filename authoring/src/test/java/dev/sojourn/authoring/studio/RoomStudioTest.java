package dev.sojourn.authoring.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.command.CommandRegistry;
import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.common.sim.SimDisplays;
import dev.sojourn.common.sim.SimInstances;
import dev.sojourn.common.sim.SimPlatform;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimWorld;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.DatapackStack;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.formats.jigsaw.template.StructureTemplate;
import dev.sojourn.formats.jigsaw.template.TemplateRotation;
import dev.sojourn.gameplay.sim.SimGameServer;
import dev.sojourn.platform.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class RoomStudioTest {
  /** The low corner of a room that lies across four chunks. */
  private static final BlockPos LOW = new BlockPos(-3, FlatChunkSource.FEET - 1, -2);

  @TempDir Path folder;
  private SimGameServer server;
  private CommandRegistry commands;
  private SimPlayer ann;

  @BeforeEach
  void start() {
    start(new SimGameServer());
  }

  private void start(SimGameServer next) {
    server = next;
    SimPlatform platform = server.platform;
    RoomStudio.Ports ports =
        new RoomStudio.Ports(
            platform.scheduler(), platform.events(), platform.worlds(), platform.displays());
    RoomStudio studio =
        server.run(
            platform.await(
                RoomStudio.load(ports, server.recordRepository, folder.resolve("datapacks"))));
    commands = new CommandRegistry(platform.clock());
    commands.register(studio.command());
    ann = server.join("Ann").op();
  }

  /** Runs a {@code /room} subcommand and returns the message key of the last reply. */
  private String run(String line) {
    ann.audience().clear();
    ann.runOnThread(() -> commands.execute(ann, "room " + line));
    server.platform.tickUntil(() -> !ann.audience().keys().isEmpty());
    server.settle();
    return ann.audience().keys().getLast();
  }

  private String mark(int x, String text) {
    ann.walkTo(Location.standingIn("overworld", LOW.plus(x, 1, 1)).facing(-90, 0));
    return run("mark " + text);
  }

  private void select() {
    run("corner -3 63 -2");
    run("corner 6 66 1");
  }

  private SimWorld world() {
    return server.platform.worlds().get("overworld");
  }

  private DatapackStack saved() {
    return DatapackStack.of(Datapack.open(folder.resolve("datapacks/studio")));
  }

  private StructureTemplate savedRoom(String id) {
    return Objects.requireNonNull(JigsawContent.load(saved()).value().templates().get(id));
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).toList();
    }
  }

  @Test
  void aSavedRoomHasItsBlocksMarkersAndConnectors() {
    BlockState stairs = new BlockState("minecraft:oak_stairs", Map.of("facing", "east"));
    world().build(LOW.plus(8, 2, 3), stairs);
    mark(1, "entry");
    mark(4, "trigger script=ambush radius=3");
    mark(9, "connector door pool=hall");
    mark(12, "spawner outside");
    select();
    int tickets = world().tickets();

    assertThat(run("save Mine:crypt/start")).isEqualTo("studio.save.saved");

    StructureTemplate room = savedRoom("mine:crypt/start");
    assertThat(room.size()).isEqualTo(new BlockPos(10, 4, 4));
    assertThat(room.blockAt(0, new BlockPos(8, 2, 3)).orElseThrow().state()).isEqualTo(stairs);
    assertThat(room.blockAt(0, BlockPos.ORIGIN).orElseThrow().state().id())
        .isEqualTo("minecraft:stone");
    assertThat(room.markers())
        .map(marker -> marker.pos() + " " + marker.text())
        .containsExactly("1,1,1 entry facing=east", "4,1,1 trigger radius=3 script=ambush");
    assertThat(room.connectors(TemplateRotation.NONE))
        .map(door -> door.pos() + " " + door.front() + " " + door.target() + " " + door.pool())
        .containsExactly("9,1,1 EAST minecraft:door studio:hall");
    assertThat(world().tickets()).isEqualTo(tickets);
  }

  @Test
  void aDraftNeedsAllItsRoomsAndTiesScriptsToMarkersByName() throws IOException {
    mark(1, "trigger script=hall");
    mark(2, "spawner hall");
    mark(3, "gate hall");
    mark(4, "trigger script=finish");
    mark(9, "connector pool=next");
    select();
    run("save start");
    assertThat(run("draft start")).isEqualTo("common.command.refused");

    run("save next");
    assertThat(run("draft start")).isEqualTo("studio.save.drafted");

    String json =
        Files.readString(folder.resolve("datapacks/studio/data/studio/dungeons/start.json"));
    assertThat(JsonMapper.shared().readTree(json).findValuesAsString("type"))
        .containsExactly("complete", "spawn_hazard", "unlock_gate");
    assertThat(run("draft start")).isEqualTo("studio.save.exists");
  }

  @Test
  void aDraftEndsOnlyAfterTheFightThatGuardsItsEnd() throws IOException {
    select();
    mark(1, "trigger script=hall");
    mark(2, "spawner hall");
    mark(3, "gate hall");
    mark(4, "trigger script=finish");
    run("save cell");

    run("draft cell");

    String json =
        Files.readString(folder.resolve("datapacks/studio/data/studio/dungeons/cell.json"));
    assertThat(JsonMapper.shared().readTree(json).at("/scripts/0/after"))
        .hasToString("[\"hall_cleared\"]");
  }

  @Test
  void aRoomIsOverwrittenOnlyWhenAskedAndAnEditedPoolNever() throws IOException {
    select();
    run("save cell");
    Path pool = folder.resolve("datapacks/studio/data/studio/worldgen/template_pool/cell.json");
    Files.writeString(pool, Files.readString(pool).replace("\"weight\": 1", "\"weight\": 7"));
    mark(1, "entry");

    assertThat(run("save cell")).isEqualTo("studio.save.exists");
    assertThat(savedRoom("studio:cell").markers()).isEmpty();
    run("save cell replace");
    assertThat(savedRoom("studio:cell").markers()).hasSize(1);
    assertThat(pool).content().contains("\"weight\": 7");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../cell",
        "..:cell",
        "a:b/../../c",
        "a:/etc/cell",
        "a:b\\c",
        "a:.",
        "a:b//c",
        "a:b/",
        "a:b:c"
      })
  void aNameCannotLeaveThePack(String id) throws IOException {
    select();
    assertThat(run("save " + id)).isEqualTo("studio.save.bad-id");
    assertThat(run("draft " + id)).isEqualTo("studio.save.bad-id");
    assertThat(files()).isEmpty();
  }

  @Test
  void aLinkInThePackIsNotFollowed() throws IOException {
    Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
    Files.createSymbolicLink(
        Files.createDirectories(folder.resolve("datapacks/studio")).resolve("data"), elsewhere);
    select();

    assertThat(run("save cell")).isEqualTo("common.command.refused");
    assertThat(elsewhere).isEmptyDirectory();
  }

  @Test
  void aSaveNeedsTwoCornersThatAreNotTooFarApart() throws IOException {
    run("corner");
    assertThat(run("save cell")).isEqualTo("studio.corner.none");
    run("corner 64 70 0");
    assertThat(run("save cell")).isEqualTo("studio.corner.too-large");
    assertThat(files()).isEmpty();
  }

  @Test
  void marksAreEditedAndRemovedAndOutlastACrash() {
    mark(1, "gate door step=5 animation=20");
    run("edit porch step= block=oak_fence");
    mark(9, "spawner hall");
    run("remove");

    start(server.crash());
    run("show");

    assertThat(ann.audience().chat())
        .filteredOn(line -> line.key().equals("studio.mark.line"))
        .map(line -> line.arguments().get("text"))
        .containsExactly("gate porch animation=20 block=oak_fence");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "trigger",
        "trigger script=a radius=far",
        "gate door stpe=3",
        "connector facing=left",
        "connector pool=../a"
      })
  void aMistakeInAMarkIsRefusedAtOnce(String text) {
    assertThat(mark(1, text)).isEqualTo("common.command.refused");
    assertThat(server.database.recordsOfKind("dungeon_mark")).isEmpty();
  }

  @Test
  void aBlockHasOneMarkAndTheDungeonWorldNone() {
    mark(1, "entry");
    assertThat(mark(1, "spawner hall")).isEqualTo("studio.mark.taken");
    ann.walkTo(Location.standingIn(SimInstances.WORLD, LOW));
    assertThat(run("mark entry")).isEqualTo("studio.inside");
  }

  @Test
  void guidesShowUntilTheyAreHiddenOrTheirAuthorQuits() {
    mark(1, "trigger script=a radius=5");
    SimDisplays props = server.platform.displays();
    Location centre = props.all().getFirst().at();
    assertThat(props.all())
        .filteredOn(shownDisplay -> Math.abs(shownDisplay.at().distanceTo(centre) - 5) < 1e-6)
        .hasSize(24);

    run("hide");
    assertThat(props.all()).isEmpty();
    run("show");
    assertThat(props.all()).isNotEmpty();
    ann.quit();
    assertThat(props.all()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"corner", "mark entry", "edit a", "remove", "show", "save a", "draft a"})
  void allIsRefusedWithoutPermission(String line) throws IOException {
    select();
    ann.setPermission("sojourn.dungeon.author", false);

    assertThat(run(line)).contains("permission");
    assertThat(files()).isEmpty();
    assertThat(server.database.recordsOfKind("dungeon_mark")).isEmpty();
  }
}
