package dev.sojourn.minestom.reach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.fixture.SurvivalTestBase;
import dev.sojourn.platform.game.GameplayEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minestom.server.MinecraftServer;
import net.minestom.server.collision.ShapeImpl;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.event.item.PlayerFinishItemUseEvent;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientAttackPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ada stands at z=0, a wall across x at z=1, and what she is after at z=2. */
class ReachCheckTest extends SurvivalTestBase {
  private static final BlockVec BELL = new BlockVec(0, FEET, 2);

  private List<GameplayEvent.UsedBlock> uses;

  @BeforeEach
  void listen() {
    uses = rig.listenFor(GameplayEvent.UsedBlock.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "stone; false",
        "glass; false",
        "iron_bars[east=true,west=true]; false",
        "iron_door[facing=south]; false",
        "oak_fence_gate[facing=south]; false",
        "iron_door[facing=south,open=true]; true",
        "oak_fence_gate[facing=south,open=true]; true",
        "stone_slab; true",
        "water; true",
        "cobweb; true"
      })
  void aClickAndABlowPassOnlyWhatACrosshairWould(String wall, boolean passes) {
    wall(wall);
    LivingEntity zombie = target("zombie", 2);
    rig.tick(20);

    client(ada).useBlock(PlayerHand.MAIN, BELL);
    strike(zombie);

    assertThat(uses).hasSize(passes ? 1 : 0);
    assertThat(zombie.getHealth() < 20).isEqualTo(passes);
  }

  @Test
  void leaningOnAGateDoesNotHelp() {
    wall("iron_bars[east=true,west=true]");
    rig.teleport(ada, SPAWN.plus(0, 0, 0.63));

    client(ada).useBlock(PlayerHand.MAIN, BELL);
    rig.tick();

    assertThat(uses).isEmpty();
  }

  @Test
  void aRefusedClickReachesNoDoorOrLeverEither() {
    List<PlayerBlockInteractEvent> heard = new ArrayList<>();
    wall("stone");

    try (EventListenerGroup doors = EventListenerGroup.of(MinecraftServer.process(), "doors")) {
      doors.on(PlayerBlockInteractEvent.class, heard::add);
      client(ada).useBlock(PlayerHand.MAIN, BELL);
      client(ada).useBlock(PlayerHand.MAIN, new BlockVec(0, FEET, -9));
      client(ada).useBlock(PlayerHand.MAIN, new BlockVec(0, FEET, 1));
      rig.tick();
    }

    assertThat(heard)
        .map(PlayerBlockInteractEvent::getBlockPosition)
        .containsExactly(new BlockVec(0, FEET, 1));
  }

  /** The crosshair is followed in small steps through a random clutter, as a client would. */
  @Test
  void whateverACrosshairRestsOnCanBeClicked() {
    Random random = new Random(7);
    List<Block> clutter =
        List.of(
            Block.STONE, Block.OAK_STAIRS, Block.STONE_SLAB, Block.IRON_BARS, Block.IRON_TRAPDOOR);
    for (int placed = 0; placed < 150; placed++) {
      BlockPos at =
          new BlockPos(random.nextInt(-4, 5), FEET + random.nextInt(5), random.nextInt(-4, 5));
      List<Block> states =
          List.copyOf(clutter.get(random.nextInt(clutter.size())).possibleStates());
      rig.world().setBlock(at, states.get(random.nextInt(states.size())));
    }
    rig.fill(0, FEET, 0, 0, FEET + 1, 0, Block.AIR);
    int clicks = 0;

    for (int look = 0; look < 400; look++) {
      Pos eyes =
          LocationConverter.pos(SPAWN)
              .add(0, 1.62, 0)
              .withView(random.nextFloat(360), random.nextFloat(-90, 90));
      for (double far = 0; far < 4.5; far += 0.0005) {
        Pos point = eyes.add(eyes.direction().mul(far));
        Vec cursor = point.asVec().sub(point.asBlockVec());
        if (isInside(rig.world().instance().getBlock(point), cursor)) {
          assertThat(ReachCheck.toBlock(entity(ada), point.asBlockVec(), cursor))
              .as("%s", point)
              .isTrue();
          clicks++;
          break;
        }
      }
    }

    assertThat(clicks).isGreaterThan(300);
  }

  @ParameterizedTest
  @CsvSource({"10, true", "25, false"})
  void aMobThatHasJustGoneBehindAWallCanStillBeHit(int ticksSince, boolean hit) {
    wall("stone");
    LivingEntity zombie = target("zombie", -1);
    rig.tick(20);

    zombie.refreshPosition(LocationConverter.pos(SPAWN).add(0, 0, 2));
    rig.tick(ticksSince);
    strike(zombie);

    assertThat(zombie.getHealth() < 20).isEqualTo(hit);
  }

  @Test
  void anItemIsNotPickedUpThroughAGate() {
    entity(ada).setItemInMainHand(ItemStack.of(Material.DIAMOND));
    client(ada).act(ClientPlayerActionPacket.Status.DROP_ITEM_STACK);
    rig.tick(39);
    wall("iron_bars[east=true,west=true]");
    objects().getFirst().refreshPosition(new Pos(0.5, FEET, 1.7));
    rig.teleport(ada, SPAWN.plus(0, 0, 0.6));
    List<PickupItemEvent> attempts = new CopyOnWriteArrayList<>();

    try (EventListenerGroup early =
        EventListenerGroup.early(MinecraftServer.process(), "attempts")) {
      early.on(PickupItemEvent.class, attempts::add);
      rig.tickUntil(() -> !attempts.isEmpty());
    }
    assertThat(count(ada, "diamond")).isZero();

    wall("air");
    rig.tickUntil(() -> count(ada, "diamond") == 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"stone", "iron_bars", "oak_fence", "iron_door[facing=north]"})
  void inTheOpenWorldAPearlLandsClearOfAWallAndOnThisSide(String wall) {
    wall(wall);
    rig.teleport(ada, SPAWN.plus(0.35, 0, -3.05));

    use(ItemStack.of(Material.ENDER_PEARL), 0);
    rig.tick(30);

    assertThat(ada.location().z()).isBetween(-1.5, 0.999);
    WorldBox body = WorldBox.of(entity(ada));
    assertThat(BlockObstacles.toMovement(rig.world().instance(), body).overlap(body)).isFalse();
    assertThat(count(ada, "ender_pearl")).isZero();
  }

  @Test
  void inTheOpenWorldChorusFruitLeadsOutOfNoCell() {
    rig.fill(-2, FEET, -2, 2, FEET + 2, 2, Block.STONE);
    rig.fill(-1, FEET, -1, 1, FEET + 1, 1, Block.AIR);
    ItemStack fruit = ItemStack.of(Material.CHORUS_FRUIT);
    Set<BlockPos> reached = new HashSet<>();

    for (int bite = 0; bite < 30; bite++) {
      EventDispatcher.call(new PlayerFinishItemUseEvent(entity(ada), PlayerHand.MAIN, fruit, 32));
      rig.tick();
      reached.add(ada.location().block());
    }

    assertThat(reached)
        .hasSizeGreaterThan(1)
        .allMatch(at -> Math.abs(at.x()) <= 1 && Math.abs(at.z()) <= 1 && at.y() == FEET);
  }

  private static boolean isInside(Block block, Vec point) {
    return ((ShapeImpl) block.registry().collisionShape())
        .boundingBoxes().stream()
            .anyMatch(box -> point.max(box.relativeStart()).min(box.relativeEnd()).equals(point));
  }

  private void wall(String state) {
    rig.fill(-5, FEET, 1, 5, FEET + 3, 1, Block.fromState(state));
  }

  private void strike(Entity victim) {
    client(ada).send(new ClientAttackPacket(victim.getEntityId()));
    rig.tick();
  }
}
