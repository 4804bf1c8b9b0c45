package dev.sojourn.embed;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Names;
import dev.sojourn.runtime.boot.Rulebook;
import dev.sojourn.runtime.config.ServerFolder;
import dev.sojourn.runtime.wiring.GameSystem;
import dev.sojourn.runtime.wiring.Systems;
import dev.sojourn.store.StoreSettings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The validated config and packs from an embedded Sojourn's folder. */
record Papers(StoreSettings storage, Rulebook rules) {
  /** Reads the files and changes nothing. Throws {@link InputException} with every mistake. */
  static Papers read(Wishes wishes, Systems systems) {
    ServerFolder folder = wishes.folder;
    Document config = folder.openConfig();
    return new Papers(
        StoreSettings.read(config.root().get("storage")),
        new Rulebook(
            config,
            Datapack.allIn(folder.datapacks()),
            Optional.of(folder.lang()),
            List.copyOf(wishes.worlds.keySet()),
            systems,
            wishes.among(systems)));
  }

  /** The sections that a first start writes to the config. */
  List<String> sections() {
    return Stream.concat(Stream.of("storage"), rules.systems().stream().map(GameSystem::name))
        .toList();
  }

  boolean runs(GameSystem<?> system) {
    return rules.systems().contains(system);
  }

  /**
   * Checks that each id names a dungeon. A gateway is placed only once, so a mistyped id must be
   * refused.
   */
  void requireDungeons(Set<String> ids, Systems systems) {
    rules
        .configOf(systems.dungeons())
        .ifPresent(content -> {
          List<String> known = content.dungeons().stream().map(Definition::id).toList();
          for (String id : ids) {
            if (!known.contains(id)) {
              throw new InputException(
                  "A gateway leads to %s, which no pack has.%s"
                      .formatted(Names.quote(id), Names.hint(id, known)));
            }
          }
        });
  }
}
