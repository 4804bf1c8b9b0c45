package dev.sojourn.minestom.registry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.LegacyIdUpgrader;
import java.util.List;
import java.util.function.Predicate;
import net.minestom.server.collision.Shape;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;
import org.junit.jupiter.api.Test;

/** Checks the safety rule's lists of names against the shape of every block state in the game. */
class SafetyRuleBlockShapesTest {
  private static final SpotSafetyRule RULE = SpotSafetyRule.standard();
  private static final List<Block> STATES =
      Block.values().stream().flatMap(block -> block.possibleStates().stream()).toList();

  @Test
  void nothingThatCollidesOrIsLiquidIsOpen() {
    assertThat(names(block -> RULE.isOpen(state(block)) && (collides(block) || block.isLiquid())))
        .isEmpty();
  }

  @Test
  void nothingWithoutAWholeTopAtFullHeightIsAFloor() {
    assertThat(names(block -> RULE.isFloor(state(block)) && !hasWholeTop(block))).isEmpty();
  }

  @Test
  void aBlockGivenWithNoPropertiesIsJudgedAsItsDefaultState() {
    assertThat(Block.values())
        .filteredOn(block -> {
          BlockState bare = BlockState.of(block.name());
          return RULE.isOpen(bare) != RULE.isOpen(state(block))
              || RULE.isFloor(bare) != RULE.isFloor(state(block));
        })
        .isEmpty();
  }

  @Test
  void mostBlocksOfTheRightShapeAreAccepted() {
    assertThat(count(block -> RULE.isOpen(state(block))))
        .isGreaterThan(count(block -> !collides(block)) * 8 / 10);
    assertThat(count(block -> RULE.isFloor(state(block))))
        .isGreaterThan(count(SafetyRuleBlockShapesTest::hasWholeTop) * 7 / 10);
  }

  @Test
  void noBlockOfTodayIsRenamed() {
    assertThat(names(block -> !LegacyIdUpgrader.current(state(block)).equals(state(block))))
        .isEmpty();
  }

  private static long count(Predicate<Block> test) {
    return Block.values().stream().filter(test).count();
  }

  private static List<String> names(Predicate<Block> test) {
    return STATES.stream().filter(test).map(Block::name).distinct().toList();
  }

  private static BlockState state(Block block) {
    return new BlockState(block.name(), block.properties());
  }

  private static boolean collides(Block block) {
    Shape shape = block.registry().collisionShape();
    return shape.relativeEnd().y() > shape.relativeStart().y();
  }

  private static boolean hasWholeTop(Block block) {
    Shape shape = block.registry().collisionShape();
    return shape.isFaceFull(BlockFace.TOP) && shape.relativeEnd().y() == 1;
  }
}
