package dev.sojourn.server.authoring;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Problem;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.runtime.addon.AddOns;
import dev.sojourn.runtime.wiring.Content;
import dev.sojourn.runtime.wiring.Systems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Loads rooms and dungeons from the bundled pack and an author's packs above it. Each look-up reads
 * them as the server would.
 */
public final class Library {
  private final Content content;
  private final Systems systems;

  /** Without add-ons. */
  public Library(List<Path> packs, Consumer<Problem> warnings) {
    this(packs, Systems.with(AddOns.none()), warnings);
  }

  /** {@code packs} are folders or zips, lowest first. */
  public Library(List<Path> packs, Systems systems, Consumer<Problem> warnings) {
    this.content = Content.of(packs.stream().map(Datapack::open).toList(), List.of(), warnings);
    this.systems = systems;
  }

  public JigsawContent rooms() {
    return content.accept(JigsawContent.load(content.packs()));
  }

  public List<Definition> dungeons() {
    return systems.dungeons().read(Document.of("sojourn.yml", "").root(), content).dungeons();
  }

  /**
   * The dungeon that a user named.
   *
   * @throws InputException with the nearest id, if there is none
   */
  public Definition dungeon(String typed) {
    Map<String, Definition> byId =
        dungeons().stream().collect(Collectors.toMap(Definition::id, d -> d));
    return Names.find(typed, byId.keySet())
        .map(byId::get)
        .orElseThrow(() ->
            new InputException(
                "No pack has the dungeon %s.%s"
                    .formatted(Names.quote(typed), Names.hint(typed, byId.keySet()))));
  }
}
