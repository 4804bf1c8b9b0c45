package dev.sojourn.server.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.core.ground.Footing;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Write;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.store.SqlStore;
import dev.sojourn.testkit.fixture.SharedData;
import dev.sojourn.testkit.fixture.Terrain;
import dev.sojourn.testkit.fixture.WorldWriter;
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

class DeedTest {
  private static final BlockPos SAVED_SPAWN = new BlockPos(-5, 200, 7);

  @TempDir Path dir;
  private SqlStore store;

  @BeforeEach
  void open() {
    store = SqlStore.sqlite(dir.resolve("sojourn.db"), "main");
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Test
  void theFirstSeedIsKeptWhateverTheConfigSaysLater() {
    Land.Generated first = (Land.Generated) new Deed(Optional.empty(), () -> 1, false).claim(store);
    Land.Generated later = (Land.Generated) new Deed(Optional.empty(), () -> 2, false).claim(store);
    assertThat(later.generator().structuresNear(new ChunkPos(0, 0), 30))
        .isNotEmpty()
        .isEqualTo(first.generator().structuresNear(new ChunkPos(0, 0), 30));
  }

  @Test
  void anImportedWorldKeepsItsOwnSpawnOnTheGroundAndAnotherIsRefused() {
    Path mine = world("mine", 1, Terrain::plain);
    Home home = claim(mine).home();
    assertThat(home.spawn().block()).isEqualTo(new BlockPos(-5, 65, 7));
    assertThat(claim(mine).home()).isEqualTo(home);
    assertThatThrownBy(() -> claim(world("theirs", 2, Terrain::plain)))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(mine.toString(), "--dir");
    assertThatThrownBy(() -> new Deed(Optional.empty(), () -> 1, false).claim(store))
        .hasMessageContaining("Name it with --world");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aWorldWhoseSpawnIsTrimmedAwayGetsANewOne(boolean losesLevelFile) throws IOException {
    Path world = world("mine", 1, Terrain::plain);
    claim(world);
    Files.delete(world.resolve("region/r.-1.0.mca"));
    Files.delete(world.resolve("region/r.-1.-1.mca"));
    if (losesLevelFile) {
      Files.delete(world.resolve("level.dat"));
    }

    Home home = claim(world).home();

    assertThat(home.pads()).hasSize(Forecourt.PADS);
    assertThat(Stream.concat(Stream.of(home.spawn()), home.pads().stream()).map(Location::block))
        .allMatch(feet -> feet.x() >= 0 && feet.y() == 65);
    assertThat(new FormerWorlds(store).isEmpty()).isTrue();
  }

  @Test
  void aWorldThatIsGrownAndMovedKeepsItsSpawn() throws IOException {
    Path world = world("mine", 1, Terrain::plain);
    Home home = claim(world).home();
    new WorldWriter(world)
        .dimension(Environment.OVERWORLD)
        .put(Terrain.plain(new ChunkPos(90, 0)).chunk());

    assertThat(claim(Files.move(world, dir.resolve("moved"))).home()).isEqualTo(home);
  }

  @Test
  void aReplacedWorldsBuildingsAreSetAsideAndReturnWithIt() {
    Path first = world("first", 1, Terrain::plain);
    Path second = world("second", 2, pos -> Terrain.plain(pos).layers(65, 70, "stone"));
    claim(first);
    Key built = new Key(Owner.SERVER, "overlay", "overworld/0,0");
    Blob body = store.readServer("world").join().values().iterator().next();
    store.commit(List.of(new Write.Put(built, body))).join();

    assertThat(replaceWith(second).home().spawn().y()).isEqualTo(71);
    assertThat(store.readServer("overlay").join()).isEmpty();

    assertThat(replaceWith(first).home().spawn().y()).isEqualTo(65);
    assertThat(store.readServer("overlay").join()).containsOnlyKeys(built);
  }

  @Test
  void anotherWorldInTheSameFolderTakesThePlaceOfTheFirst() {
    claim(world("mine", 1, Terrain::plain));

    Land land = claim(world("mine", 2, pos -> Terrain.plain(pos).layers(65, 70, "stone")));

    assertThat(land.home().spawn().y()).isEqualTo(71);
    assertThat(new FormerWorlds(store).isEmpty()).isFalse();
  }

  @Test
  void aSpawnOutsideTheBorderMovesInside() {
    Path world = world("mine", 1, Terrain::plain);
    claim(world);
    CompoundBinaryTag border =
        CompoundBinaryTag.empty().putDouble("center_x", 30).putDouble("size", 20);
    new WorldWriter(world)
        .dataFile("data/world_border.dat", CompoundBinaryTag.empty().put("data", border));

    Home home = claim(world).home();

    assertThat(Stream.concat(Stream.of(home.spawn()), home.pads().stream()))
        .allMatch(place -> Math.abs(place.x() - 30) < 10 && Math.abs(place.z()) < 10);
  }

  @Test
  void aSpawnInLavaMovesToDryLand() {
    Path world =
        world(
            "lava",
            1,
            pos -> pos.x() < 1 ? Terrain.plain(pos).layers(65, 66, "lava") : Terrain.plain(pos));
    assertThat(claim(world).home().spawn().x()).isGreaterThan(16);
  }

  @Test
  void aWorldWithNoGroundIsRefusedBeforeAnythingIsStored() {
    Path sea = world("sea", 1, pos -> Terrain.plain(pos).layers(65, 70, "water"));
    assertThatThrownBy(
            new Deed(Optional.of(WorldFolder.open(sea)), () -> 1, false)::requireHabitable)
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
    Land.Imported land = (Land.Imported) claim(SharedData.world(name));
    Home home = land.home();
    assertThat(home.pads())
        .hasSize(Forecourt.PADS)
        .allSatisfy(pad -> assertThat(pad.distanceTo(home.spawn())).isBetween(6.0, 20.0));
    assertThat(Stream.concat(Stream.of(home.spawn()), home.pads().stream()).map(Location::block))
        .allSatisfy(feet -> {
          var chunk = land.folder().mainDimension().read(feet.chunk()).orElseThrow();
          assertThat(SafetyRule.standard().judge(chunk, feet)).isInstanceOf(Footing.Safe.class);
        });
  }

  private Land claim(Path world) {
    return new Deed(Optional.of(WorldFolder.open(world)), () -> 1, false).claim(store);
  }

  private Land replaceWith(Path world) {
    return new Deed(Optional.of(WorldFolder.open(world)), () -> 1, true).claim(store);
  }

  private Path world(String name, long seed, Function<ChunkPos, Terrain> terrain) {
    WorldWriter world = new WorldWriter(dir.resolve(name)).level(seed, SAVED_SPAWN);
    for (ChunkPos pos : new ChunkPos(0, 0).around(2)) {
      world.dimension(Environment.OVERWORLD).put(terrain.apply(pos).chunk());
    }
    return world.folder();
  }
}
