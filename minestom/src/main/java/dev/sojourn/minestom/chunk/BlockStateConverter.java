package dev.sojourn.minestom.chunk;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.LegacyIdUpgrader;
import dev.sojourn.formats.block.UnknownBlockFallbacks;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import net.kyori.adventure.key.Key;
import net.minestom.server.instance.block.Block;
import org.jspecify.annotations.Nullable;

/** Converts between Sojourn's named block states and Minestom's blocks, and caches the results. */
public final class BlockStateConverter {
  private final ChunkWarningLog warnings;
  private final Map<BlockState, Block> blocks = new ConcurrentHashMap<>();

  /** By state id. Unguarded: threads that race store equal, immutable values. */
  private final @Nullable BlockState[] states = new BlockState[Block.statesCount()];

  public BlockStateConverter(ChunkWarningLog warnings) {
    this.warnings = warnings;
  }

  /**
   * An unknown block gets a {@linkplain UnknownBlockFallbacks stand-in}, and an unknown property
   * keeps the block's default.
   */
  public Block block(BlockState state) {
    Block known = blocks.get(state);
    return known != null ? known : blocks.computeIfAbsent(state, this::resolve);
  }

  /** The block's state, with every property listed. */
  public BlockState state(Block block) {
    BlockState state = states[block.stateId()];
    if (state == null) {
      state = new BlockState(block.name(), block.properties());
      states[block.stateId()] = state;
    }
    return state;
  }

  private Block resolve(BlockState given) {
    BlockState state = LegacyIdUpgrader.current(given);
    Block block = Key.parseable(state.id()) ? Block.fromKey(state.id()) : null;
    if (block == null) {
      BlockState standIn = UnknownBlockFallbacks.of(state);
      warnings.once("The block " + state.id() + " is unknown, and shows as " + standIn.id());
      return withProperties(Objects.requireNonNull(Block.fromKey(standIn.id())), standIn, _ -> {});
    }
    return withProperties(block, state, warnings::once);
  }

  private static Block withProperties(Block plain, BlockState state, Consumer<String> leftOut) {
    Block block = plain;
    for (Map.Entry<String, String> property : state.properties().entrySet()) {
      try {
        block = block.withProperty(property.getKey(), property.getValue());
      } catch (IllegalArgumentException _) {
        leftOut.accept("The block " + state.id() + " has no " + property + ", which is left out");
      }
    }
    return block;
  }
}
