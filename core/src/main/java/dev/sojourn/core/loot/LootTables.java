package dev.sojourn.core.loot;

import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.document.Problem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The loot tables of a stack of packs. One is read when something first names it, so the rest of a
 * pack's tables may hold anything. For one thread at a time.
 */
public final class LootTables {
  private static final int MAX_NESTING = 16;

  private final Map<String, PackFile> files;
  private final TableReader reader;
  private final Map<String, Optional<LootTable>> read = new HashMap<>();
  private final Set<String> reading = new HashSet<>();

  /** {@code items} are the platform's, as ids with their namespace. */
  public LootTables(Datapacks packs, Set<String> items) {
    files = packs.documents("loot_table", "loot_tables");
    reader = new TableReader(items, new ItemTags(packs), this::inner);
  }

  /** The table that a node names. The problems of its file are reported at the first such node. */
  public Optional<LootTable> named(Node node) {
    return node.oneOf(files.keySet()).optional().flatMap(id -> load(id, node));
  }

  /** A pack may lean on the game's own tables, which are not here. */
  private Optional<LootTable> inner(Node node) {
    String id = node.id().required();
    if (!files.containsKey(id)) {
      node.warn(
          "No pack has the table "
              + Names.quote(id)
              + ", so this entry is left out."
              + Names.hint(id, files.keySet()));
      return Optional.empty();
    }
    return load(id, node);
  }

  private Optional<LootTable> load(String id, Node from) {
    if (reading.contains(id) || reading.size() == MAX_NESTING) {
      from.error(
          Names.quote(id) + " is inside itself, or more than " + MAX_NESTING + " tables deep.");
      return Optional.empty();
    }
    if (!read.containsKey(id)) {
      reading.add(id);
      read.put(id, parse(Objects.requireNonNull(files.get(id)), from));
      reading.remove(id);
    }
    return read.getOrDefault(id, Optional.empty());
  }

  private Optional<LootTable> parse(PackFile file, Node from) {
    try {
      Parsed<LootTable> parsed = file.document().read(reader::read);
      parsed.warnings().forEach(problem -> relay(problem, from));
      return Optional.of(parsed.value());
    } catch (InputException refused) {
      refused.problems().forEach(problem -> relay(problem, from));
      return Optional.empty();
    }
  }

  private static void relay(Problem problem, Node to) {
    String text =
        "In %s:%d: %s: %s"
            .formatted(problem.file(), problem.line(), problem.path(), problem.message());
    if (problem.isError()) {
      to.error(text);
    } else {
      to.warn(text);
    }
  }
}
