package dev.sojourn.core.loot;

import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.document.Problem;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The loot tables of a stack of packs. One is read when something first names it, so the rest of a
 * pack's tables may hold anything. For one thread at a time.
 */
public final class LootTables {
  private static final int MAX_NESTING = 16;

  private final Datapacks packs;
  private final KnownItems items;
  private final Map<String, PackFile> files;
  private final TableReader reader;
  private final Map<String, Optional<LootTable>> read = new HashMap<>();
  private final Set<String> reading = new HashSet<>();

  public LootTables(Datapacks packs, KnownItems items) {
    this.packs = packs;
    this.items = items;
    files = packs.documents("loot_table", "loot_tables");
    reader = new TableReader(items, new ItemTags(packs), this::inner);
  }

  /** The table that a node names. The problems of its file are reported at the first such node. */
  public Optional<LootTable> named(Node node) {
    return node.oneOf(files.keySet()).optional().flatMap(id -> load(id, node));
  }

  /**
   * The tables that blocks name, by id. Rooms are often someone else's, so a table that is missing
   * or cannot be read is only a warning at the node, and is left out.
   */
  public Map<String, LootTable> foundIn(Collection<String> ids, Node at) {
    List<String> missing = ids.stream().filter(id -> !files.containsKey(id)).toList();
    if (!missing.isEmpty()) {
      at.warn(
          "Some chests will be empty, since no pack has the loot table "
              + missing.stream().map(Names::quote).collect(Collectors.joining(", "))
              + ". The game's own tables are not included: add one with that id.");
    }
    // Apart from this one's, whose mistakes have to be errors wherever a definition names them.
    LootTables apart = new LootTables(packs, items);
    Map<String, LootTable> found = new HashMap<>();
    for (String id : ids.stream().filter(files::containsKey).toList()) {
      try {
        Parsed<Optional<LootTable>> parsed =
            Document.of(id, "{}").read(root -> apart.load(id, root));
        parsed.warnings().forEach(problem -> at.warn(problem.message()));
        parsed.value().ifPresent(table -> found.put(id, table));
      } catch (InputException refused) {
        refused.problems().forEach(problem -> at.warn(problem.message()));
        at.warn("Chests with the loot table " + Names.quote(id) + " will be empty.");
      }
    }
    return found;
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
