package dev.sojourn.core.loot;

import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.Findings;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.datapack.PackTags;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The files that loot refers to by id: tables, predicates, item modifiers and number providers. One
 * is read when it is first named, and its problems are reported wherever it is named.
 */
final class LootFiles {
  private static final int MAX_NESTING = 16;

  private final Datapacks packs;
  private final Set<String> reading = new HashSet<>();

  /**
   * The references followed so far. Each reference to a file also counts all those that the file
   * makes.
   */
  private long followed;

  /** {@code references} counts the file itself, and all that using it once can lead to. */
  private record Loaded<T>(Optional<T> value, List<Problem> problems, long references) {}

  LootFiles(Datapacks packs) {
    this.packs = packs;
  }

  /**
   * Loot tables need no limit on references, because {@link Roll} bounds the work of rolling them.
   */
  Registry<LootTable> tables(Function<Node, LootTable> reader) {
    return new Registry<>(
        "loot table", List.of("loot_table", "loot_tables"), reader, Long.MAX_VALUE);
  }

  /**
   * Limits references, since a few files that each name the next twice would take exponential time
   * to use.
   */
  <T> Registry<T> parts(String noun, List<String> folders, Function<Node, T> reader) {
    return new Registry<>(noun, folders, reader, 1024);
  }

  /** The files of one kind. */
  final class Registry<T> {
    private final String noun;
    private final Map<String, PackFile> files;
    private final List<PackTags> tags;
    private final Function<Node, T> reader;
    private final long maxReferences;
    private final Map<String, Loaded<T>> loaded = new HashMap<>();

    private Registry(
        String noun, List<String> folders, Function<Node, T> reader, long maxReferences) {
      this.noun = noun;
      this.files = packs.files(folders, List.of(".json"));
      this.tags = folders.stream().map(folder -> new PackTags(packs, folder, Map.of())).toList();
      this.reader = reader;
      this.maxReferences = maxReferences;
    }

    Map<String, T> loaded() {
      Map<String, T> values = new HashMap<>();
      loaded.forEach((id, file) -> file.value().ifPresent(value -> values.put(id, value)));
      return values;
    }

    Set<String> ids() {
      return files.keySet();
    }

    /**
     * What a node names by an id or a {@code #tag}. A pack may lean on the game's own files, which
     * are not here, so a missing one is only a warning.
     *
     * @param missing stands in for a file that is missing or cannot be read
     * @param outcome ends the warning, as in "this entry is left out"
     */
    List<T> named(Node node, T missing, String outcome) {
      List<T> values = new ArrayList<>();
      for (PackTags.Member member : members(node)) {
        String id = member.id();
        if (files.containsKey(id)) {
          values.add(load(id, node, node::relay).orElse(missing));
        } else if (member.required()) {
          node.warn(
              "No pack has the %s %s, so %s.%s"
                  .formatted(noun, Names.quote(id), outcome, Names.suggestion(id, ids())));
          values.add(missing);
        }
      }
      return values;
    }

    /** Reads one of the {@link #ids}. Empty if it has an error, which goes to {@code problems}. */
    Optional<T> load(String id, Node from, Consumer<Problem> problems) {
      PackFile file = Objects.requireNonNull(files.get(id));
      if (reading.contains(file.name()) || reading.size() == MAX_NESTING) {
        from.error(
            Names.quote(id) + " is inside itself, or more than " + MAX_NESTING + " files deep.");
        return Optional.empty();
      }
      long before = followed;
      Loaded<T> found = loaded.get(id);
      if (found == null) {
        found = read(file);
        loaded.put(id, found);
      }
      followed = before + found.references();
      found.problems().forEach(problems);
      return found.value();
    }

    private Loaded<T> read(PackFile file) {
      Findings findings = new Findings();
      long before = followed++;
      reading.add(file.name());
      Optional<T> value = findings.read(file, root -> reader.apply(root.lenient()));
      reading.remove(file.name());
      long references = followed - before;
      if (references > maxReferences) {
        findings.error(file, "This " + noun + " leads to more than " + maxReferences + " others.");
        return new Loaded<>(Optional.empty(), findings.problems(), 1);
      }
      return new Loaded<>(value, findings.problems(), references);
    }

    /**
     * A tag that no pack defines is one missing member, not an empty list, which as a condition
     * would always hold.
     */
    private List<PackTags.Member> members(Node node) {
      String name = node.idOrTag().required();
      return tags.stream()
          .filter(folder -> name.startsWith("#") && folder.has(name.substring(1)))
          .findFirst()
          .map(folder -> folder.read(node))
          .orElse(List.of(new PackTags.Member(name, true)));
    }
  }
}
