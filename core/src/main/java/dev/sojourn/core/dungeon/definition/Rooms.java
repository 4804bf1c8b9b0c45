package dev.sojourn.core.dungeon.definition;

import dev.sojourn.formats.document.Field;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.document.Problem;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.formats.jigsaw.pool.Alias;
import dev.sojourn.formats.jigsaw.pool.Element;
import dev.sojourn.formats.jigsaw.pool.Part;
import dev.sojourn.formats.jigsaw.pool.Pool;
import dev.sojourn.formats.jigsaw.pool.Structure;
import dev.sojourn.formats.jigsaw.template.Connector;
import dev.sojourn.formats.jigsaw.template.MarkerText;
import dev.sojourn.formats.jigsaw.template.Rotation;
import dev.sojourn.formats.jigsaw.template.TemplateMarker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every template that a dungeon's layouts could hold, for checking what refers to them. */
final class Rooms {
  private final Structure structure;
  private final Map<String, Pool> pools;
  private final Map<String, List<MarkerText>> markersByTemplate = new TreeMap<>();
  private final Set<String> lootTables = new TreeSet<>();

  private Rooms(Structure structure, Map<String, Pool> pools) {
    this.structure = structure;
    this.pools = pools;
  }

  static Rooms reachableFrom(Structure structure, JigsawContent content) {
    Rooms rooms = new Rooms(structure, content.pools());
    Set<String> seen = new HashSet<>(Set.of(structure.startPool()));
    Queue<String> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      for (Pool pool : rooms.poolsCalled(waiting.remove())) {
        List<Element> elements = pool.elements().values();
        elements.forEach(rooms::collect);
        Stream.concat(Stream.of(pool.fallback()), connectors(elements).map(Connector::pool))
            .filter(seen::add)
            .forEach(waiting::add);
      }
    }
    return rooms;
  }

  /** Reports a start pool from which no layout could start. */
  void checkStart(Node node) {
    List<Pool> starts = poolsCalled(structure.startPool());
    if (starts.isEmpty()) {
      return; // The pool's name has already been reported as an error.
    }
    List<Element> elements = starts.stream().flatMap(p -> p.elements().values().stream()).toList();
    Set<String> names = connectors(elements).map(Connector::name).collect(Collectors.toSet());
    if (elements.stream().allMatch(element -> element.parts().isEmpty())) {
      node.get("start_pool")
          .error(
              "The pool %s is empty, or no pack has its templates."
                  .formatted(Names.quote(structure.startPool())));
    }
    structure
        .startJigsaw()
        .filter(name -> !names.contains(name))
        .ifPresent(name ->
            node.get("start_jigsaw")
                .error(
                    "No start piece has a jigsaw named %s.%s"
                        .formatted(Names.quote(name), Names.hint(name, names))));
  }

  /** Reads the options of every marker of a kind, and reports their mistakes at the node. */
  <T> List<T> readMarkers(Node node, String kind, Function<Map<String, String>, Parsed<T>> reader) {
    List<T> read = new ArrayList<>();
    markersByTemplate.forEach((template, markers) -> {
      for (MarkerText marker : markers) {
        if (marker.kind().equals(kind)) {
          String where = "The marker " + Names.quote(marker.toString()) + " in " + template;
          check(node, where, () -> reader.apply(marker.options())).ifPresent(read::add);
        }
      }
    });
    return read;
  }

  /**
   * Whether any template is reachable. If none is, that is the only error reported, and names are
   * not checked against the templates.
   */
  boolean exist() {
    return !markersByTemplate.isEmpty();
  }

  /** Reads the id of a template. */
  Field<String> template(Node node) {
    return among(markersByTemplate.keySet(), node);
  }

  /** Reads the name of a gate marker. */
  Field<String> gate(Node node) {
    return among(markerNames(true), node);
  }

  /** Reads the name of any other marker, or of the arrival. */
  Field<String> place(Node node) {
    return among(markerNames(false), node);
  }

  /** The ids of the loot tables that the templates' block data may name. */
  Set<String> lootTables() {
    return lootTables;
  }

  private Field<String> among(Set<String> names, Node node) {
    return exist() ? node.oneOf(names) : node.string();
  }

  private Set<String> markerNames(boolean gates) {
    Stream<String> names =
        markersByTemplate.values().stream()
            .flatMap(List::stream)
            .filter(marker -> marker.kind().equals(GateOptions.KIND) == gates)
            .map(MarkerText::name)
            .filter(name -> !name.isEmpty());
    return Stream.concat(names, gates ? Stream.of() : Stream.of(Aim.ENTRY))
        .collect(Collectors.toSet());
  }

  private static <T> Optional<T> check(Node node, String where, Supplier<Parsed<T>> reader) {
    Function<Problem, String> words = p -> where + ": " + p.path() + ": " + p.message();
    try {
      Parsed<T> parsed = reader.get();
      parsed.warnings().stream().map(words).forEach(node::warn);
      return Optional.of(parsed.value());
    } catch (InputException refused) {
      refused.problems().stream().map(words).forEach(node::error);
      return Optional.empty();
    }
  }

  /** The pool of that id, and each that an alias could put in its place. */
  private List<Pool> poolsCalled(String id) {
    Stream<String> targets =
        structure.aliases().stream()
            .flatMap(Alias::possibilities)
            .filter(binding -> binding.alias().equals(id))
            .map(Alias.Direct::target);
    return Stream.concat(Stream.of(id), targets)
        .flatMap(name -> Stream.ofNullable(pools.get(name)))
        .toList();
  }

  private void collect(Element element) {
    for (Part part : element.parts()) {
      Stream.concat(part.template().lootTables(), part.processors().lootTables())
          .forEach(lootTables::add);
      markersByTemplate.put(
          part.templateId(), part.template().markers().stream().map(TemplateMarker::text).toList());
    }
  }

  private static Stream<Connector> connectors(List<Element> elements) {
    return elements.stream().flatMap(element -> element.connectors(Rotation.NONE).stream());
  }
}
