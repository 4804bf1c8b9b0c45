package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockState;
import java.util.Optional;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/** The blocks and entities that the game has, which only a platform knows. Any thread. */
public interface Lexicon {
  /** Takes every name on trust. */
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
   * The state with every property that it leaves out at its default, so that those turn too. A
   * block that the game lacks stays as it is.
   */
  BlockState withDefaults(BlockState state);

  /** What is wrong with it, in sentences that give the nearest match. A mod's block passes. */
  Optional<String> flawInBlock(BlockState state);

  /** Likewise. */
  Optional<String> flawInEntity(String type);

  /** The keys of a room's entity that are not used, or the id of its type if it is not shown. */
  Stream<String> ignoredInEntity(CompoundBinaryTag data);
}
