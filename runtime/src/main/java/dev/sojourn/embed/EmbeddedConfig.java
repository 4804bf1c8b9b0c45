package dev.sojourn.embed;

import dev.sojourn.dungeons.DungeonContent;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.engine.boot.SystemsConfig;
import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.engine.wiring.GameSystem;
import dev.sojourn.engine.wiring.GameSystems;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.document.ConfigDocument;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.store.StorageConfig;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The validated config and packs from an embedded Sojourn's folder. */
record EmbeddedConfig(StorageConfig storage, SystemsConfig rules) {
  /** Reads the files and changes nothing. Throws {@link InputException} with every mistake. */
  static EmbeddedConfig read(EmbedOptions options, GameSystems systems) {
    ServerFolder folder = options.folder;
    ConfigDocument config = folder.openConfig();
    return new EmbeddedConfig(
        StorageConfig.read(config.root().get("storage")),
        new SystemsConfig(
            config,
            Datapack.allIn(folder.datapacks()),
            Optional.of(folder.lang()),
            List.copyOf(options.worlds.keySet()),
            systems,
            options.systems));
  }

  /** The sections that a first start writes to the config. */
  List<String> sections() {
    return Stream.concat(Stream.of("storage"), rules.systems().stream().map(GameSystem::name))
        .toList();
  }

  boolean isEnabled(String system) {
    return sections().contains(system);
  }

  /**
   * Checks that each id names a dungeon. A gateway is placed only once, so a mistyped id must be
   * refused.
   */
  void requireDungeons(Set<String> ids) {
    rules
        .configOf(DungeonContent.class)
        .ifPresent(content -> {
          List<String> known = content.dungeons().stream().map(DungeonDefinition::id).toList();
          for (String id : ids) {
            if (!known.contains(id)) {
              throw new InputException(
                  "A gateway leads to %s, which no pack has.%s"
                      .formatted(NameMatcher.quote(id), NameMatcher.hint(id, known)));
            }
          }
        });
  }
}
