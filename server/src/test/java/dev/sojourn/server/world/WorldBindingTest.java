package dev.sojourn.server.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.fixture.SharedTestData;
import dev.sojourn.formats.fixture.TestChunkBuilder;
import dev.sojourn.formats.fixture.WorldFolderWriter;
import dev.sojourn.platform.Location;
import dev.sojourn.store.SqlRecordStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldBindingTest {
  private static final BlockPos SAVED_SPAWN = new BlockPos(-5, 200, 7);

  @TempDir Path dir;
  private SqlRecordStore store;

  @BeforeEach
  void open() {
    store = SqlRecordStore.sqlite(dir.resolve("sojourn.db"), "main");
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Test
  void theFirstSeedIsKeptWhateverTheConfigSaysLater() {
    ServerTerrain.Generated first =
        (ServerTerrain.Generated) new WorldBinding(Optional.empty(), () -> 1, false).bind(store);
    ServerTerrain.Generated later =
        (ServerTerrain.Generated) new WorldBinding(Optional.empty(), () -> 2, false).bind(store);
    assertThat(later.generator().structuresNear(new ChunkPos(0, 0), 30))
        .isNotEmpty()
        .isEqualTo(first.generator().structuresNear(new ChunkPos(0, 0), 30));
  }

  @Test
  void anImportedWorldKeepsItsOwnSpawnOnTheGroundAndAnotherIsRefused() {
    Path mine = world("mine", 1, TestChunkBuilder::plain);
    SpawnArea spawnArea = claim(mine).spawnArea();
    assertThat(spawnArea.spawn().block()).isEqualTo(new BlockPos(-5, 65, 7));
    assertThat(claim(mine).spawnArea()).isEqualTo(spawnArea);
    assertThatThrownBy(() -> claim(world("theirs", 2, TestChunkBuilder::plain)))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(mine.toString(), "--dir");
    assertThatThrownBy(() -> new WorldBinding(Optional.empty(), () -> 1, false).bind(store))
        .hasMessageContaining("Name it with --world");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aWorldWhoseSpawnIsTrimmedAwayGetsANewOne(boolean losesLevelFile) throws IOException {
    Path world = world("mine", 1, TestChunkBuilder::plain);
    claim(world);
    Files.delete(world.resolve("region/r.-1.0.mca"));
    Files.delete(world.resolve("region/r.-1.-1.mca"));
    if (losesLevelFile) {
      Files.delete(world.resolve("level.dat"));
    }

    SpawnArea spawnArea = claim(world).spawnArea();

    assertThat(spawnArea.pads()).hasSize(GatewayPadFinder.PADS);
    assertThat(
            Stream.concat(Stream.of(spawnArea.spawn()), spawnArea.pads().stream())
                .map(Location::block))
        .allMatch(feet -> feet.x() >= 0 && feet.y() == 65);
    assertThat(new FormerWorldArchive(store).isEmpty()).isTrue();
  }

  @Test
  void aWorldThatIsGrownAndMovedKeepsItsSpawn() throws IOException {
    Path world = world("mine", 1, TestChunkBuilder::plain);
    SpawnArea spawnArea = claim(world).spawnArea();
    new WorldFolderWriter(world)
        .dimension(WorldEnvironment.OVERWORLD)
        .put(TestChunkBuilder.plain(new ChunkPos(90, 0)).chunk());

    assertThat(claim(Files.move(world, dir.resolve("moved"))).spawnArea()).isEqualTo(spawnArea);
  }

  @Test
  void aReplacedWorldsBuildingsAreSetAsideAndReturnWithIt() {
    Path first = world("first", 1, TestChunkBuilder::plain);
    Path second = world("second", 2, pos -> TestChunkBuilder.plain(pos).layers(65, 70, "stone"));
    claim(first);
    RecordKey built = new RecordKey(RecordScope.SERVER, "overlay", "overworld/0,0");
    RecordBytes body = store.readServer("world").join().values().iterator().next();
    store.commit(List.of(new RecordWrite.Put(built, body))).join();

    assertThat(replaceWith(second).spawnArea().spawn().y()).isEqualTo(71);
    assertThat(store.readServer("overlay").join()).isEmpty();

    assertThat(replaceWith(first).spawnArea().spawn().y()).isEqualTo(65);
    assertThat(store.readServer("overlay").join()).containsOnlyKeys(built);
  }

  @Test
  void anotherWorldInTheSameFolderTakesThePlaceOfTheFirst() {
    claim(world("mine", 1, TestChunkBuilder::plain));

    ServerTerrain serverTerrain =
        claim(world("mine", 2, pos -> TestChunkBuilder.plain(pos).layers(65, 70, "stone")));

    assertThat(serverTerrain.spawnArea().spawn().y()).isEqualTo(71);
    assertThat(new FormerWorldArchive(store).isEmpty()).isFalse();
  }

  @Test
  void aSpawnOutsideTheBorderMovesInside() {
    Path world = world("mine", 1, TestChunkBuilder::plain);
    claim(world);
    CompoundBinaryTag border =
        CompoundBinaryTag.empty().putDouble("center_x", 30).putDouble("size", 20);
    new WorldFolderWriter(world)
        .dataFile("data/world_border.dat", CompoundBinaryTag.empty().put("data", border));

    SpawnArea spawnArea = claim(world).spawnArea();

    assertThat(Stream.concat(Stream.of(spawnArea.spawn()), spawnArea.pads().stream()))
        .allMatch(place -> Math.abs(place.x() - 30) < 10 && Math.abs(place.z()) < 10);
  }

  @Test
  void aSpawnInLavaMovesToDryLand() {
    Path world =
        world(
            "lava",
            1,
            pos ->
                pos.x() < 1
                    ? TestChunkBuilder.plain(pos).layers(65, 66, "lava")
                    : TestChunkBuilder.plain(pos));
    assertThat(claim(world).spawnArea().spawn().x()).isGreaterThan(16);
  }

  @Test
  void aWorldWithNoGroundIsRefusedBeforeAnythingIsStored() {
    Path sea = world("sea", 1, pos -> TestChunkBuilder.plain(pos).layers(65, 70, "water"));
    assertThatThrownBy(
            new WorldBinding(Optional.of(WorldFolder.open(sea)), () -> 1, false)::requireSafeSpawn)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no safe ground");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mc-1.21.3-survival",
        "paper-1.21.8-snowy",
        "paper-1.20-server",
        "paper-1.20-server/world_nether",
        "paper-1.20-server/world_the_end",
        "paper-1.20.4-plains",
        "mc-1.18.1-gomc",
        "lz4-pumpkin-1.21.9"
      })
  void everyRealWorldHasASafeSpawnAndSafePadsNearIt(String name) {
    ServerTerrain.Imported land = (ServerTerrain.Imported) claim(SharedTestData.world(name));
    SpawnArea spawnArea = land.spawnArea();
    assertThat(spawnArea.pads())
        .hasSize(GatewayPadFinder.PADS)
        .allSatisfy(pad -> assertThat(pad.distanceTo(spawnArea.spawn())).isBetween(6.0, 20.0));
    assertThat(
            Stream.concat(Stream.of(spawnArea.spawn()), spawnArea.pads().stream())
                .map(Location::block))
        .allSatisfy(feet -> {
          var chunk = land.folder().mainDimension().read(feet.chunk()).orElseThrow();
          assertThat(SpotSafetyRule.standard().judge(chunk, feet))
              .isInstanceOf(SafetyResult.Safe.class);
        });
  }

  private ServerTerrain claim(Path world) {
    return new WorldBinding(Optional.of(WorldFolder.open(world)), () -> 1, false).bind(store);
  }

  private ServerTerrain replaceWith(Path world) {
    return new WorldBinding(Optional.of(WorldFolder.open(world)), () -> 1, true).bind(store);
  }

  private Path world(String name, long seed, Function<ChunkPos, TestChunkBuilder> terrain) {
    WorldFolderWriter world = new WorldFolderWriter(dir.resolve(name)).level(seed, SAVED_SPAWN);
    for (ChunkPos pos : new ChunkPos(0, 0).around(2)) {
      world.dimension(WorldEnvironment.OVERWORLD).put(terrain.apply(pos).chunk());
    }
    return world.folder();
  }
}
