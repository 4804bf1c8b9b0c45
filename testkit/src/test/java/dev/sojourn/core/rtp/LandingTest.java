package dev.sojourn.core.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Border;
import dev.sojourn.core.rtp.spot.Rejection;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.Section;
import dev.sojourn.testkit.fixture.Terrain;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.Threading;
import dev.sojourn.testkit.sim.WorldSpec;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Threading.class)
record LandingTest(Threading threading) {
  private static final String SMALL = "shape: {type: square, radius: 64}";
  private static final int FLOOR = FlatLand.FEET - 1;

  private Teleports start(String keys, Consumer<Terrain> painter) {
    FlatLand land = new FlatLand().painted(chunk -> painter.accept(new Terrain(chunk)));
    return new Teleports(Teleports.serverOn(threading, land), Teleports.wild(keys));
  }

  private Teleports inNether(Consumer<Terrain> painter) {
    FlatLand land =
        new FlatLand(Environment.NETHER)
            .painted(chunk ->
                painter.accept(
                    new Terrain(chunk).layers(61, 63, "lava").layers(127, 127, "bedrock")));
    SimServer server =
        new SimServer(threading, List.of(WorldSpec.generated(Environment.NETHER, land)));
    return new Teleports(server, Teleports.wild("shape: {type: square, radius: 32}"));
  }

  @Test
  void everyLandingInALavaLakeIsOnItsOneShelfAndNoneIsOnTheRoof() {
    Teleports on =
        inNether(terrain -> terrain.chunk().set(-17, 70, -1, BlockState.of("netherrack"), null));

    assertThat(on.landings(100)).containsOnly(new BlockPos(-17, 71, -1));
  }

  @Test
  void aRegionWithNoSafeLandRefusesAtNoCostAndThenAtOnce() {
    Teleports on = inNether(terrain -> {});
    SimPlayer ada = on.server.join("ada");
    assertThat(on.ask(ada, "rtp")).isEqualTo("rtp.no-land");
    on.fill();
    ada.audience().clear();

    on.type(ada, "rtp");

    assertThat(ada.audience().keys()).containsExactly("rtp.no-land");
    assertThat(on.world.tickets()).isZero();
  }

  @Test
  void aVastOceanIsGivenUpOnInTime() {
    Teleports on =
        start(
            "price: 5, cooldown: 1m",
            terrain ->
                terrain
                    .chunk()
                    .setSection(3, Section.filled(BlockState.of("water"), "minecraft:plains")));
    SimPlayer ada = on.joinWith(5);
    long asked = on.platform.scheduler().now();

    assertThat(on.ask(ada, "rtp")).isEqualTo("rtp.not-found");
    assertThat(on.platform.scheduler().now() - asked).isLessThan(16 * 20);
    assertThat(on.server.coins.balance(ada)).isEqualTo(5);
    assertThat(on.server.cooldowns.remaining(ada, "rtp")).isEmpty();
  }

  @Test
  void aChunkThatIsHalfPondGivesItsDryHalf() {
    Teleports on =
        start(
            SMALL,
            terrain ->
                IntStream.range(0, 128)
                    .forEach(i -> terrain.block(i / 16, FLOOR, i % 16, "water")));

    assertThat(on.landings(60)).allMatch(feet -> (feet.x() & 15) >= 8);
    assertThat(on.stock().openChunks()).isEqualTo(64);
  }

  @Test
  void caveSpotsAreUsedOnlyWhenAskedFor() {
    Consumer<Terrain> cave = terrain -> terrain.layers(55, 57, "air");

    assertThat(start(SMALL, cave).landings(10)).allMatch(feet -> feet.y() == FlatLand.FEET);
    assertThat(start(SMALL + ", vertical: cave", cave).landings(10))
        .allMatch(feet -> feet.y() == 55);
  }

  @Test
  void aFixedHeightIsUsedOnlyWhereItHasAFloor() {
    Teleports on =
        start(
            SMALL + ", vertical: fixed, fixed-y: 101",
            terrain -> terrain.block(5, 100, 6, "stone"));

    assertThat(on.landings(10)).allMatch(feet -> feet.y() == 101 && (feet.x() & 15) == 5);
  }

  @Test
  void protectedAreasAreAvoidedAndNotTakenForBadLand() {
    Teleports on =
        new Teleports(
            Teleports.serverOn(threading, new FlatLand()),
            """
            cooldown: 0s
            protected: [{shape: {type: square, radius: 50}}]
            regions: {wild: {shape: {type: square, radius: 64}}}
            """);

    assertThat(on.landings(40))
        .noneMatch(feet -> new Border(0, 0, 50).contains(feet.x(), feet.z()));
    assertThat(on.stock().openChunks()).isEqualTo(64);
  }

  @Test
  void deniedBiomesAndTheOwnersHazardsAreAvoided() {
    Teleports on =
        start(
            SMALL + ", biomes: {deny: '#badlands'}, hazards: [ice]",
            terrain -> {
              if (terrain.chunk().pos().x() < 0) {
                terrain
                    .chunk()
                    .setSection(4, Section.filled(BlockState.AIR, "minecraft:eroded_badlands"));
              } else if (terrain.chunk().pos().z() < 0) {
                terrain.layers(FLOOR, FLOOR, "ice");
              }
            });

    assertThat(on.landings(60)).allMatch(feet -> feet.x() >= 0 && feet.z() >= 0);
    assertThat(on.stock().rejections()).containsOnlyKeys(Rejection.BIOME, Rejection.HAZARD);
  }

  @Test
  void aQueuedSpotThatHasBecomeUnsafeIsNotUsed() {
    Teleports on = start("shape: {radius: 4, center: [8, 8]}", terrain -> {}).fill();
    for (int column = 1; column < 256; column++) {
      on.world.build(new BlockPos(column % 16, FLOOR, column / 16), BlockState.of("lava"));
    }

    assertThat(on.landings(6)).containsOnly(new BlockPos(0, FlatLand.FEET, 0));
  }

  @Test
  void aRingOutsideTheBorderRefusesWithThatReasonUntilTheBorderGrows() {
    Teleports on = start("shape: {type: square, min-radius: 4001, radius: 5000}", terrain -> {});
    on.world.setBorder(new Border(0, 0, 4000));
    SimPlayer ada = on.server.join("ada");
    assertThat(on.ask(ada, "rtp")).isEqualTo("rtp.beyond-border");

    on.world.setBorder(Border.WIDEST);
    on.platform.tick();

    assertThat(on.ask(ada, "rtp")).isEqualTo("rtp.landed");
  }

  @Test
  void nobodyLandsOutsideABorderThatMovedAfterTheQueuesFilled() {
    Teleports on = start("shape: {radius: 4096}", terrain -> {}).fill();
    long chunks = on.stock().openChunks();
    Border tiny = new Border(-1000, 700, 11);
    on.world.setBorder(tiny);

    assertThat(on.landings(40)).allMatch(feet -> tiny.contains(feet.x(), feet.z()));

    on.world.setBorder(Border.WIDEST);
    on.platform.tick(30);
    assertThat(on.stock().openChunks()).isEqualTo(chunks);
  }
}
