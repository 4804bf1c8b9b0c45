package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.text.Message;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Parsed;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The dungeons that can be entered now. A run keeps the definition that it began with. */
public final class Definitions {
  private final Map<String, Definition> byId = new TreeMap<>();

  public Definitions(List<Definition> dungeons) {
    replace(dungeons);
  }

  /**
   * Reads the packs' {@code dungeons} folders.
   *
   * @throws InputException with the problems of all the files, if any is an error
   */
  public static Parsed<List<Definition>> read(Datapacks packs, Known known) {
    Parsed<List<Definition>> first = read(packs, known, node -> node.string().required());
    List<String> ids = first.value().stream().map(Definition::id).toList();
    // The ids are known only after the first pass. If a reference matches none exactly, read again
    // to resolve or report it.
    Parsed<List<Definition>> resolved =
        first.value().stream().allMatch(d -> ids.containsAll(d.terms().requirements().cleared()))
            ? first
            : read(packs, known, node -> node.oneOf(ids).required());
    Set<String> open = attainable(resolved.value());
    return open.containsAll(ids)
        ? resolved
        : read(packs, known, node -> warnUnless(open, node.oneOf(ids).required(), node));
  }

  /** Only a warning, since an operator may enter in spite of the requirements. */
  private static String warnUnless(Set<String> open, String id, Node node) {
    if (!open.contains(id)) {
      node.warn("No new player can clear " + id + ", since its requirements go round in a circle.");
    }
    return id;
  }

  /** The ids of the dungeons that a new player can eventually enter, by clearing others first. */
  private static Set<String> attainable(List<Definition> dungeons) {
    Set<String> open = new HashSet<>();
    for (int before = -1; open.size() > before; ) {
      before = open.size();
      for (Definition dungeon : dungeons) {
        if (open.containsAll(dungeon.terms().requirements().cleared())) {
          open.add(dungeon.id());
        }
      }
    }
    return open;
  }

  private static Parsed<List<Definition>> read(
      Datapacks packs, Known known, Function<Node, String> otherDungeon) {
    Parsed<? extends Map<String, Definition>> read =
        packs.readAll(new DefinitionReader(known, otherDungeon)::read, "dungeons");
    return new Parsed<>(List.copyOf(read.value().values()), read.warnings());
  }

  public void replace(List<Definition> dungeons) {
    byId.clear();
    dungeons.forEach(dungeon -> byId.put(dungeon.id(), dungeon));
  }

  public Optional<Definition> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** Sorted by id. */
  public List<Definition> all() {
    return List.copyOf(byId.values());
  }

  /** A dungeon's title, or its id if it is no longer defined. */
  public Message title(String id) {
    return find(id).map(Definition::title).orElseGet(() -> Message.literal(id));
  }
}
