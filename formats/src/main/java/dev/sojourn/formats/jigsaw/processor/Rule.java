package dev.sojourn.formats.jigsaw.processor;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.jigsaw.chance.GameRandom;
import dev.sojourn.formats.jigsaw.template.Block;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.jspecify.annotations.Nullable;

/** One rule of a {@code rule} processor: if all three tests pass, the block is replaced. */
record Rule(
    Test<BlockState> input,
    Test<BlockState> location,
    Test<BlockPos> position,
    BlockState output,
    DataChange dataChange) {

  /**
   * A predicate of a rule. It may draw random numbers, which affects later tests of the same block.
   */
  @FunctionalInterface
  interface Test<T> {
    boolean passes(T subject, GameRandom random);
  }

  /** What becomes of the block entity. */
  @FunctionalInterface
  interface DataChange {
    @Nullable CompoundBinaryTag apply(@Nullable CompoundBinaryTag data, GameRandom random);
  }

  /** A processor in which the first rule that matches wins. */
  record FirstOf(List<Rule> rules) implements Processor {
    @Override
    public Optional<Block> process(Block block, Spot spot) {
      GameRandom random = GameRandom.at(spot.pos());
      for (Rule rule : rules) {
        if (rule.input.passes(block.state(), random)
            && rule.location.passes(spot.existing(), random)
            && rule.position.passes(spot.fromOrigin(), random)) {
          CompoundBinaryTag data = block.with(rule.output).data();
          return Optional.of(new Block(rule.output, rule.dataChange.apply(data, random)));
        }
      }
      return Optional.of(block);
    }

    @Override
    public Stream<String> lootTables() {
      return rules.stream()
          .flatMap(
              rule -> Block.lootTableIn(rule.dataChange.apply(null, new GameRandom(0))).stream());
    }
  }
}
