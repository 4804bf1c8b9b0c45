package dev.sojourn.formats.jigsaw.processor;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.LegacyIdUpgrader;
import dev.sojourn.formats.datapack.DatapackStack;
import dev.sojourn.formats.datapack.DatapackTags;
import dev.sojourn.formats.document.ConfigNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Resolves the block ids and {@code #tags} that processors name to sets of blocks. */
final class ProcessorBlockTags {
  /** The vanilla tags are not in any pack. These are the ones that structures commonly use. */
  private static final Map<String, List<String>> BUILT_IN =
      Map.of(
          "minecraft:features_cannot_replace",
          words("bedrock spawner chest end_portal_frame reinforced_deepslate trial_spawner vault"),
          "minecraft:stone_bricks",
          words("stone_bricks mossy_stone_bricks cracked_stone_bricks chiseled_stone_bricks"),
          "minecraft:base_stone_overworld",
          words("stone granite diorite andesite tuff deepslate"),
          "minecraft:base_stone_nether",
          words("netherrack basalt blackstone"),
          "minecraft:air",
          words("air cave_air void_air"));

  private final DatapackTags tags;

  ProcessorBlockTags(DatapackStack packs) {
    tags = new DatapackTags(packs, "block", BUILT_IN);
  }

  /** The blocks of an id, a {@code #tag}, or a list of those. */
  Set<String> blocks(ConfigNode node) {
    return current(tags.read(node));
  }

  /** The blocks of a tag that is written without its {@code #}. */
  Set<String> tag(ConfigNode node) {
    return current(tags.readTag(node));
  }

  private static Set<String> current(List<DatapackTags.TagEntry> members) {
    return members.stream()
        .map(entry -> LegacyIdUpgrader.current(BlockState.of(entry.id())).id())
        .collect(Collectors.toUnmodifiableSet());
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
