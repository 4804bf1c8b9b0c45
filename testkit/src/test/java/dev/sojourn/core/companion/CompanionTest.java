package dev.sojourn.core.companion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.command.Commands;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimFollowers;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.SimWorld;
import java.util.List;
import org.junit.jupiter.api.Test;

class CompanionTest {
  private SimServer server = new SimServer();
  private Commands commands = start(server);
  private SimPlayer ann = server.join("Ann");

  private static Commands start(SimServer server) {
    SimPlatform platform = server.platform;
    Companions companions =
        new Companions(
            server.accounts,
            platform.followers(),
            new Heel(platform.worlds(), SafetyRule.standard()));
    server.run(companions.start(platform.events(), platform.scheduler()));
    Commands commands = new Commands(platform.clock());
    commands.register(new CompanionCommand(companions, server.journal).command());
    return commands;
  }

  private void run(String line) {
    ann.act(() -> commands.execute(ann, line));
    server.settle();
    server.platform.tick(20);
  }

  private List<SimFollowers.Pet> wolves() {
    return server.platform.followers().all();
  }

  private Location wolfAfterMovingTo(Location place) {
    ann.walkTo(place);
    server.platform.tick(20);
    assertThat(wolves()).hasSize(1);
    return wolves().getFirst().location();
  }

  @Test
  void itComesToHeelAndThereIsOnlyEverOne() {
    run("companion call");
    run("companion call");

    Location far = server.platform.spawn().plus(5000, 0, 0);
    assertThat(wolfAfterMovingTo(far)).isEqualTo(far.plus(0, 0, -2));
  }

  @Test
  void itFollowsIntoAnotherWorldOntoSafeGroundAndOutAgain() {
    run("companion call");
    SimWorld nothing = server.platform.worlds().get(Scenery.VOID_WORLD);
    BlockPos feet = new BlockPos(8, 96, 8);
    nothing.build(feet.below(), BlockState.of("stone"));
    nothing.build(feet.plus(0, -1, -2), BlockState.of("magma_block"));
    nothing.build(feet.plus(2, -1, 0), BlockState.of("stone"));

    assertThat(wolfAfterMovingTo(Location.standingIn(nothing.id(), feet)))
        .isEqualTo(Location.standingIn(nothing.id(), feet.plus(2, 0, 0)));
    assertThat(wolfAfterMovingTo(server.platform.spawn()).world()).isEqualTo("overworld");
    assertThat(nothing.loadedChunks()).isZero();
  }

  @Test
  void itIsNotPutBehindAWall() {
    Location place = server.platform.spawn();
    server
        .platform
        .worlds()
        .get(place.world())
        .build(place.block().plus(0, 1, -1), BlockState.of("stone"));

    run("companion call");

    assertThat(wolves().getFirst().location().block()).isNotEqualTo(place.block().plus(0, 0, -2));
  }

  @Test
  void itWaitsOutOfSightWhileItsOwnerFlies() {
    run("companion call");
    ann.walkTo(server.platform.spawn().plus(0, 40, 0));
    server.platform.tick(20);
    assertThat(wolves()).isEmpty();

    assertThat(wolfAfterMovingTo(server.platform.spawn()).y()).isEqualTo(FlatLand.FEET);
  }

  @Test
  void itLeavesWithItsOwnerAndIsBackByNameAfterACrash() {
    run("companion name <red>Rex");
    ann.quit();
    assertThat(wolves()).isEmpty();

    server = server.crash();
    commands = start(server);
    ann = server.join("Ann");
    server.platform.tick(20);
    assertThat(wolves()).map(SimFollowers.Pet::name).containsExactly(Message.literal("<red>Rex"));

    run("companion dismiss");
    assertThat(wolves()).isEmpty();
    assertThat(server.database.recordsOfKind("companion")).isEmpty();
  }

  @Test
  void itIsRefusedWithoutPermissionOrWithTooLongAName() {
    run("companion name " + "x".repeat(33));
    assertThat(ann.audience().keys()).endsWith("companion.long-name");
    ann.setPermission("sojourn.companion", false);
    run("companion call");

    assertThat(wolves()).isEmpty();
  }
}
