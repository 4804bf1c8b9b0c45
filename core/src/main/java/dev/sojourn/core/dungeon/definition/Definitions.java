package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.text.Message;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.document.Parsed;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The dungeons of a server. */
public final class Definitions {
  private final Map<String, Definition> byId = new TreeMap<>();

  private Definitions(Collection<Definition> dungeons) {
    dungeons.forEach(dungeon -> byId.put(dungeon.id(), dungeon));
  }

  /**
   * Reads the packs' {@code dungeons} folders.
   *
   * @throws InputException with the problems of all the files, if any is an error
   */
  public static Parsed<Definitions> read(Datapacks packs, Known known) {
    Parsed<? extends Map<String, Definition>> read =
        packs.readAll(new DefinitionReader(known)::read, "dungeons");
    return new Parsed<>(new Definitions(read.value().values()), read.warnings());
  }

  public Optional<Definition> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** By id. */
  public List<Definition> all() {
    return List.copyOf(byId.values());
  }

  /** A dungeon's title, or its id if it is no longer defined. */
  public Message title(String id) {
    return find(id).map(Definition::title).orElseGet(() -> Message.literal(id));
  }
}
