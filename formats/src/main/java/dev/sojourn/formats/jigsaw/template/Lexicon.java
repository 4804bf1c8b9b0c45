package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockState;
import java.util.Optional;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * Checks blocks and entities against the game's registries, which only a platform has. Any thread.
 */
public interface Lexicon {
  /** Accepts every id without checking. */
  Lexicon TRUSTING =
      new Lexicon() {
        @Override
        public BlockState withDefaults(BlockState state) {
          return state;
        }

        @Override
        public Optional<String> flawInBlock(BlockState state) {
          return Optional.empty();
        }

        @Override
        public Optional<String> flawInEntity(String type) {
          return Optional.empty();
        }

        @Override
        public Stream<String> ignoredInEntity(CompoundBinaryTag data) {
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
  Optional<String> flawInBlock(BlockState state);

  /** As {@link #flawInBlock}, for an entity type. */
  Optional<String> flawInEntity(String type);

  /** The keys of a room's entity that are not used, or the id of its type if it is not shown. */
  Stream<String> ignoredInEntity(CompoundBinaryTag data);
}
