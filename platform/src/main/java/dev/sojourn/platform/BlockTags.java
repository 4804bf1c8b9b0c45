package dev.sojourn.platform;

import java.util.Optional;
import java.util.Set;

/** The game's block tags, which only a platform knows. */
@FunctionalInterface
public interface BlockTags {
  /**
   * The ids of the blocks in a tag such as {@code minecraft:ice}; empty if there is no such tag.
   */
  Optional<Set<String>> blocksInTag(String tag);
}
