package dev.sojourn.core.loot;

import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** The item tags of a stack of packs. The game's own are not among them. */
final class ItemTags {
  private final Map<String, List<PackFile>> files;

  ItemTags(Datapacks packs) {
    files = packs.versions(List.of("tags/item", "tags/items"), List.of(".json"));
  }

  /** With those of the tags inside it. Throws {@link InputException} if a file cannot be read. */
  Set<String> members(String tag) {
    Set<String> members = new LinkedHashSet<>();
    Set<String> seen = new HashSet<>(Set.of(tag));
    Queue<String> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      for (String value : values(waiting.remove())) {
        if (!value.startsWith("#")) {
          members.add(value);
        } else if (seen.add(value.substring(1))) {
          waiting.add(value.substring(1));
        }
      }
    }
    return members;
  }

  private List<String> values(String tag) {
    List<String> values = new ArrayList<>();
    for (PackFile file : files.getOrDefault(tag, List.of())) {
      Document document = file.document();
      Node root = document.root().foreign();
      if (root.get("replace").bool().or(false)) {
        values.clear();
      }
      values.addAll(
          root.get("values")
              .list(v -> (v.isSection() ? v.get("id") : v).idOrTag().required())
              .or(List.of()));
      document.finish();
    }
    return values;
  }
}
