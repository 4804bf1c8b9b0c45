package dev.sojourn.minestom.movement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.minestom.item.DroppedItemStore;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.instance.WorldBorder;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.client.play.ClientAttackPacket;
import net.minestom.server.network.packet.client.play.ClientEntityActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionPacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheatMovementTest extends MovementTestBase {
  /** In blocks a tick, on stone. */
  private static final double SPRINT = 0.2866;

  private static final double SPRINT_JUMP = 0.365;

  @ParameterizedTest
  @CsvSource({
    "stone, 0.0005",
    "stone, 0.05",
    "stone, 0.2",
    "stone, 1",
    "stone, 4",
    "'iron_bars[north=true,south=true]', 0.2",
    "'iron_bars[north=true,south=true]', 0.9",
    "'iron_door[facing=east]', 0.2",
    "'oak_fence_gate[facing=east]', 0.2"
  })
  void aWallHoldsAtAnyPace(String wall, double pace) {
    rig.fill(1, FEET, -2, 1, FEET + 3, 2, Block.fromState(wall));
    standAt(0.69, FEET, 0.5);

    repeat(100, () -> step(pace, 0));

    assertThat(position().x()).isLessThan(1.2);
    assertThat(validator.setbacks()).isPositive();
  }

  @Test
  void aGateHoldsOnceTheClientHasSeenItCloseOrHasHadThreeSeconds() {
    client.down.delay(() -> 10_000);
    rig.fill(1, FEET, 0, 1, FEET + 2, 0, Block.STONE);
    play(62);

    repeat(20, () -> step(0.1, 0));

    assertThat(position().x()).isLessThan(0.71);
  }

  @Test
  void nobodyCrawlsThroughAGapOnDryLand() {
    rig.fill(2, FEET + 1, -2, 2, FEET + 3, 2, Block.STONE);
    settle();

    repeat(60, () -> step(0.1, 0));

    assertThat(position().x()).isLessThan(1.71);
  }

  @Test
  void aSwimmerDoesNotRiseThroughTheCeiling() {
    rig.fill(0, FEET, 0, 3, FEET, 0, Block.WATER);
    rig.fill(2, FEET + 1, -1, 4, FEET + 5, 1, Block.STONE);
    settle();
    repeat(30, () -> step(0.1, 0));
    assertThat(position().x()).isGreaterThan(3);

    for (int tick = 0; tick < 20; tick++) {
      tick(() -> step(0, 0.15));
      assertThat(position().y()).isLessThan(FEET + 0.41);
    }
  }

  /** As at a login, where the client can send it before the server first ticks the player. */
  @Test
  void theVeryFirstMoveIsChecked() {
    checked = false;
    settle();
    checked = true;

    tick(() -> step(15, 0));

    assertThat(position().x()).isEqualTo(0.5);
  }

  @Test
  void nobodySlipsBetweenTwoBlocksThatMeetAtACorner() {
    rig.fill(1, FEET, 0, 1, FEET + 2, 0, Block.STONE);
    rig.fill(0, FEET, 1, 0, FEET + 2, 1, Block.STONE);
    standAt(0.7, FEET, 0.7);

    tick(() -> client.report(new Vec(1.3, FEET, 1.3), true));

    assertThat(position().x()).isEqualTo(0.7);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.01, -0.2, -3})
  void theFloorHolds(double down) {
    rig.fill(0, FEET - 9, 0, 0, FEET - 2, 0, Block.AIR);
    settle();

    repeat(40, () -> step(0, down));

    assertThat(position().y()).isEqualTo(FEET);
  }

  @ParameterizedTest
  @CsvSource({
    "0.1, 0, 2",
    "0.2, 0, 2",
    "0.2, -0.02, 2",
    "0.28, 0.01, 6",
    "0.2, 0.1, 6",
    "0.3, 0.4, 6"
  })
  void aGapIsNotFlownOver(double pace, double climb, int width) {
    rig.fill(1, FEET - 9, -3, width, FEET - 1, 3, Block.AIR);
    settle();

    repeat(200, () -> step(pace, climb));

    assertThat(position().x()).isLessThan(width + 0.7);
    assertThat(validator.setbacks()).isPositive();
  }

  @Test
  void jumpsInMidAirAreRefused() {
    rig.fill(1, FEET - 9, -3, 8, FEET - 1, 3, Block.AIR);
    settle();
    body.heading = EAST;
    body.jumping = true;

    repeat(
        200,
        () -> {
          body.onGround |= body.position.y() < FEET + 0.3 && body.velocity.y() < 0;
          client.play();
        });

    assertThat(position().x()).isLessThan(8);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.05, 0.2, 0.42, 0.6, 1})
  void aWallIsNotClimbed(double climb) {
    rig.fill(1, FEET, -2, 1, FEET + 1, 2, Block.STONE);
    standAt(0.7, FEET, 0.5);

    for (int tick = 0; tick < 100; tick++) {
      tick(() -> step(0, climb));
      assertThat(position().y()).isLessThan(FEET + 1.3);
    }
  }

  @Test
  void waterIsNotWalkedOn() {
    rig.fill(1, FEET - 3, -3, 9, FEET - 1, 3, Block.WATER);
    settle();

    repeat(100, () -> step(0.2, 0));

    assertThat(position().x()).isLessThan(3);
  }

  @ParameterizedTest
  @CsvSource({"0.32, 1", "0.6, 1", "4, 1", "0.25, 2", "0.25, 10"})
  void noPaceAndNoRateOfPacketsBeatsSprinting(double pace, int packets) {
    standAt(-40, FEET, 0.5);

    repeat(
        200,
        () -> {
          for (int sent = 0; sent < packets; sent++) {
            step(pace, 0);
          }
        });

    assertThat(position().x() + 40).isLessThan(200 * SPRINT + (packets > 1 ? 10 : 1));
    assertThat(validator.setbacks()).isPositive();
  }

  @Test
  void standingStillSavesUpNoBurstOfSpeed() {
    play(600);

    repeat(
        10,
        () -> {
          for (int sent = 0; sent < 20; sent++) {
            step(0.28, 0);
          }
        });

    assertThat(position().x()).isLessThan(13);
  }

  @Test
  void shortHopsDoNotBeatSprintJumping() {
    standAt(-40, FEET, 0.5);
    double[] hop = {0.42, -0.15, -0.27};

    for (int tick = 0; tick < 201; tick++) {
      int phase = tick % hop.length;
      tick(() ->
          client.report(
              body.position.add(0.42, 0, 0).withY(FEET + height(hop, phase)), phase == 2));
    }

    assertThat(position().x() + 40).isLessThan(201 * SPRINT_JUMP);
  }

  @Test
  void aSlowedPlayerCannotKeepTheirPace() {
    player.getAttribute(Attribute.MOVEMENT_SPEED).setBaseValue(0.05);
    settle();

    repeat(100, () -> step(0.28, 0));

    assertThat(position().x()).isLessThan(100 * SPRINT / 2 + 2);
  }

  @Test
  void knockbackLiftsAPlayerOnceHoweverLateTheyAnswer() {
    settle();
    client.down.delay(() -> 10_000);
    player.setVelocity(new Vec(0, 8, 0));

    for (int tick = 0; tick < 40; tick++) {
      tick(() -> step(0, 0.2));
      assertThat(position().y()).isLessThan(FEET + 2.5);
    }
  }

  @Test
  void nobodyGlidesWithoutAnElytra() {
    settle();
    client.up.send(
        new ClientEntityActionPacket(
            player.getEntityId(), ClientEntityActionPacket.Action.START_FLYING_ELYTRA, 0));

    repeat(20, () -> client.report(body.position.add(1, 0.3, 0), false));

    assertThat(player.isFlyingWithElytra()).isFalse();
    assertThat(position().y()).isLessThan(FEET + 1.3);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPlayerWhoFightsFromMidAirIsPutDown(boolean feignsATeleport) {
    settle();
    body.jumping = true;
    play(5);
    assertThat(position().y()).isGreaterThan(FEET + 1);

    if (feignsATeleport) {
      client.up.send(new ClientTeleportConfirmPacket(player.getLastSentTeleportId() + 7));
    }
    repeat(5, () -> client.up.send(new ClientAttackPacket(0)));

    assertThat(position().y()).isEqualTo(FEET);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aFallHurtsWhateverTheClientSaysOfTheGround(boolean claim) {
    rig.platform().addSurvival(CombatRules.DEFAULT, DroppedItemStore.unsaved(_ -> false));
    player.teleport(new Pos(0.5, FEET + 10, 0.5)).join();

    repeat(
        20,
        () -> {
          body.tick();
          client.up.send(new ClientPlayerPositionPacket(body.position, claim, false));
        });

    assertThat(health(ada)).isEqualTo(13);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-100, 100, Double.NaN, Double.POSITIVE_INFINITY})
  void aPlaceFarAwayIsNeitherFollowedNorAFall(double height) {
    rig.platform().addSurvival(CombatRules.DEFAULT, DroppedItemStore.unsaved(_ -> false));
    settle();

    tick(() -> step(0, height));
    play(5);

    assertThat(position().y()).isEqualTo(FEET);
    assertThat(health(ada)).isEqualTo(20);
  }

  @Test
  void theWorldBorderHolds() {
    player.getInstance().setWorldBorder(new WorldBorder(10, 0, 0, 0, 0));
    settle();

    repeat(100, () -> step(0.2, 0));

    assertThat(position().x()).isBetween(5.0, 6.0);
  }

  @Test
  void theDeadStayWhereTheyFell() {
    settle();
    player.kill();

    repeat(10, () -> step(0.2, 0));

    assertThat(position().x()).isEqualTo(0.5);
  }

  /** Moves east and up from where the client last was, and claims to be on the ground. */
  private void step(double east, double up) {
    client.report(body.position.add(east, up, 0), true);
  }

  private static double height(double[] hop, int phase) {
    return phase == hop.length - 1 ? 0 : java.util.Arrays.stream(hop, 0, phase + 1).sum();
  }
}
