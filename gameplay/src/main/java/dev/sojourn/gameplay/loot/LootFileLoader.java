package dev.sojourn.gameplay.loot;

import dev.sojourn.formats.datapack.DatapackFile;
import dev.sojourn.formats.datapack.DatapackStack;
import dev.sojourn.formats.datapack.DatapackTags;
import dev.sojourn.formats.datapack.ProblemCollector;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigProblem;
import dev.sojourn.formats.document.NameMatcher;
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
final class LootFileLoader {
  private static final int MAX_NESTING = 16;

  private final DatapackStack packs;
  private final Set<String> reading = new HashSet<>();

  /**
   * The references followed so far. Each reference to a file also counts all those that the file
   * makes.
   */
  private long followed;

  /** {@code references} counts the file itself, and all that using it once can lead to. */
  private record Loaded<T>(Optional<T> value, List<ConfigProblem> problems, long references) {}

  LootFileLoader(DatapackStack packs) {
    this.packs = packs;
  }

  /**
   * Loot tables need no limit on references, because {@link LootRollContext} bounds the work of
   * rolling them.
   */
  Registry<DatapackLootTable> tables(Function<ConfigNode, DatapackLootTable> reader) {
    return new Registry<>(
        "loot table", List.of("loot_table", "loot_tables"), reader, Long.MAX_VALUE);
  }

  /**
   * Limits references, since a few files that each name the next twice would take exponential time
   * to use.
   */
  <T> Registry<T> parts(String noun, List<String> folders, Function<ConfigNode, T> reader) {
    return new Registry<>(noun, folders, reader, 1024);
  }

  /** The files of one kind. */
  final class Registry<T> {
    private final String noun;
    private final Map<String, DatapackFile> files;
    private final List<DatapackTags> tags;
    private final Function<ConfigNode, T> reader;
    private final long maxReferences;
    private final Map<String, Loaded<T>> loaded = new HashMap<>();

    private Registry(
        String noun, List<String> folders, Function<ConfigNode, T> reader, long maxReferences) {
      this.noun = noun;
      this.files = packs.files(folders, List.of(".json"));
      this.tags =
          folders.stream().map(folder -> new DatapackTags(packs, folder, Map.of())).toList();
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
    List<T> named(ConfigNode node, T missing, String outcome) {
      List<T> values = new ArrayList<>();
      for (DatapackTags.TagEntry entry : members(node)) {
        String id = entry.id();
        if (files.containsKey(id)) {
          values.add(load(id, node, node::addProblem).orElse(missing));
        } else if (entry.required()) {
          node.warn(
              "No pack has the %s %s, so %s.%s"
                  .formatted(
                      noun, NameMatcher.quote(id), outcome, NameMatcher.suggestion(id, ids())));
          values.add(missing);
        }
      }
      return values;
    }

    /** Reads one of the {@link #ids}. Empty if it has an error, which goes to {@code problems}. */
    Optional<T> load(String id, ConfigNode from, Consumer<ConfigProblem> problems) {
      DatapackFile file = Objects.requireNonNull(files.get(id));
      if (reading.contains(file.name()) || reading.size() == MAX_NESTING) {
        from.error(
            NameMatcher.quote(id)
                + " is inside itself, or more than "
                + MAX_NESTING
                + " files deep.");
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

    private Loaded<T> read(DatapackFile file) {
      ProblemCollector collector = new ProblemCollector();
      long before = followed++;
      reading.add(file.name());
      Optional<T> value = collector.read(file, root -> reader.apply(root.lenient()));
      reading.remove(file.name());
      long references = followed - before;
      if (references > maxReferences) {
        collector.error(file, "This " + noun + " leads to more than " + maxReferences + " others.");
        return new Loaded<>(Optional.empty(), collector.problems(), 1);
      }
      return new Loaded<>(value, collector.problems(), references);
    }

    /**
     * A tag that no pack defines is one missing member, not an empty list, which as a condition
     * would always hold.
     */
    private List<DatapackTags.TagEntry> members(ConfigNode node) {
      String name = node.idOrTag().required();
      return tags.stream()
          .filter(folder -> name.startsWith("#") && folder.has(name.substring(1)))
          .findFirst()
          .map(folder -> folder.read(node))
          .orElse(List.of(new DatapackTags.TagEntry(name, true)));
    }
  }
}
