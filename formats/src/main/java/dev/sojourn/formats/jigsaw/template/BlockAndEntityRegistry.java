package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockState;
import java.util.Optional;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * Checks blocks and entities against the game's registries, which only a platform has. Any thread.
 */
public interface BlockAndEntityRegistry {
  /** Accepts every id without checking. */
  BlockAndEntityRegistry ACCEPT_ALL =
      new BlockAndEntityRegistry() {
        @Override
        public BlockState withDefaults(BlockState state) {
          return state;
        }

        @Override
        public Optional<String> checkBlock(BlockState state) {
          return Optional.empty();
        }

        @Override
        public Optional<String> checkEntity(String type) {
          return Optional.empty();
        }

        @Override
        public Stream<String> unusedEntityKeys(CompoundBinaryTag data) {
          return Stream.empty();
        }
      };

  /**
   * Adds the default value of every property that the state leaves out, so that those rotate too.
   * An unknown block stays as it is.
   */
  BlockState withDefaults(BlockState state);

  /**
   * What is wrong with the state, in sentences that give the nearest match. A mod's block passes.
   */
  Optional<String> checkBlock(BlockState state);

  /** As {@link #checkBlock}, for an entity type. */
  Optional<String> checkEntity(String type);

  /** The keys of a room's entity that are not used, or the id of its type if it is not shown. */
  Stream<String> unusedEntityKeys(CompoundBinaryTag data);
}
