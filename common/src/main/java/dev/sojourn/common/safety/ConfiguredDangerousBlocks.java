package dev.sojourn.common.safety;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.LegacyIdUpgrader;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.platform.BlockTags;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The dangerous blocks that the config's {@code hazards} lists add to the built-in ones.
 *
 * @param patterns sorted; each has only the properties that matter to it
 */
record ConfiguredDangerousBlocks(List<BlockState> patterns) {
  static final ConfiguredDangerousBlocks NONE = new ConfiguredDangerousBlocks(List.of());

  ConfiguredDangerousBlocks plus(Collection<String> entries, BlockTags tags) {
    return new ConfiguredDangerousBlocks(
        Stream.concat(patterns.stream(), entries.stream().flatMap(entry -> expand(entry, tags)))
            .distinct()
            .sorted(Comparator.comparing(BlockState::toString))
            .toList());
  }

  /** A property that the state omits counts as a match, which errs on the side of safety. */
  boolean has(BlockState state) {
    return patterns.stream()
        .filter(pattern -> pattern.id().equals(state.id()))
        .anyMatch(pattern ->
            pattern.properties().entrySet().stream()
                .allMatch(wanted ->
                    state.property(wanted.getKey(), wanted.getValue()).equals(wanted.getValue())));
  }

  private static Stream<BlockState> expand(String entry, BlockTags tags) {
    String text = entry.strip().toLowerCase(Locale.ROOT);
    boolean isTag = text.startsWith("#");
    BlockState pattern = parse(isTag ? text.substring(1) : text);
    String id = pattern.id().replace(' ', '_');
    Collection<String> ids =
        isTag
            ? tags.blocksInTag(id)
                .orElseThrow(() -> new InputException("There is no block tag " + text + "."))
            : List.of(id);
    return ids.stream()
        .map(member -> LegacyIdUpgrader.current(new BlockState(member, pattern.properties())));
  }

  private static BlockState parse(String text) {
    try {
      return BlockState.parse(text);
    } catch (IllegalArgumentException e) {
      throw new InputException("A hazard is a block, a state or a #tag: " + e.getMessage(), e);
    }
  }
}
