package dev.sojourn.formats.jigsaw.processor;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Renames;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.Findings;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sets of blocks, as processors name them: ids, and the {@code #tags} that the packs define. */
final class BlockTags {
  /** The game's own tags are not in any pack. These are the ones that structures lean on. */
  private static final Map<String, String> BUILT_IN =
      Map.of(
          "minecraft:features_cannot_replace",
          "bedrock spawner chest end_portal_frame reinforced_deepslate trial_spawner vault",
          "minecraft:stone_bricks",
          "stone_bricks mossy_stone_bricks cracked_stone_bricks chiseled_stone_bricks",
          "minecraft:base_stone_overworld",
          "stone granite diorite andesite tuff deepslate",
          "minecraft:base_stone_nether",
          "netherrack basalt blackstone",
          "minecraft:air",
          "air cave_air void_air");

  private final Map<String, List<PackFile>> files;
  private final Findings findings;

  BlockTags(Datapacks packs, Findings findings) {
    this.files = packs.versions(List.of("tags/block", "tags/blocks"), List.of(".json"));
    this.findings = findings;
  }

  /** The blocks of an id, a {@code #tag}, or a list of those. */
  Set<String> blocks(Node node) {
    return expand(node.list(item -> item.idOrTag().required()).required(), node);
  }

  /** The blocks of a tag that is written without its {@code #}. */
  Set<String> tag(Node node) {
    return expand(List.of("#" + node.idOrTag().required().replace("#", "")), node);
  }

  private Set<String> expand(List<String> entries, Node where) {
    Set<String> blocks = new HashSet<>();
    Set<String> seen = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(entries);
    while (!open.isEmpty()) {
      String entry = open.remove();
      if (!entry.startsWith("#")) {
        blocks.add(Renames.current(BlockState.of(entry)).id());
      } else if (seen.add(entry)) {
        open.addAll(members(entry.substring(1), where));
      }
    }
    return Set.copyOf(blocks);
  }

  private List<String> members(String tag, Node where) {
    List<String> members = new ArrayList<>();
    if (BUILT_IN.containsKey(tag)) {
      members.addAll(List.of(BUILT_IN.get(tag).split(" ", -1)));
    } else if (!files.containsKey(tag)) {
      where.warn("No pack defines the block tag #" + tag + ", so it matches nothing.");
    }
    for (PackFile file : files.getOrDefault(tag, List.of())) {
      findings.read(file, root -> merge(root.foreign(), members));
    }
    return members;
  }

  private static List<String> merge(Node tag, List<String> members) {
    if (tag.get("replace").bool().or(false)) {
      members.clear();
    }
    for (Node value : tag.get("values").items()) {
      members.add((value.isSection() ? value.get("id") : value).idOrTag().required());
    }
    return members;
  }
}
