package dev.sojourn.server.wiring;

import dev.sojourn.core.text.Messages;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.document.Problem;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import net.minestom.server.item.Material;

/**
 * What a system may read besides its section of the config.
 *
 * @param packs the bundled pack, then the owner's
 * @param world the imported world; empty for the generated one, and when files are only validated
 * @param warnings takes what the owner should hear of and need not mend
 */
public record Content(Datapacks packs, Optional<WorldFolder> world, Consumer<Problem> warnings) {
  /** The value, once its warnings have been passed on. */
  public <T> T accept(Parsed<T> parsed) {
    parsed.warnings().forEach(warnings);
    return parsed.value();
  }

  /** The ids of the game's items, with their namespace. */
  Set<String> items() {
    return Material.values().stream().map(Material::name).collect(Collectors.toSet());
  }

  /** Whether Sojourn or a pack has a message of that key. */
  Predicate<String> messages() {
    Messages bundled = Messages.bundled();
    Set<String> supplied =
        packs.languages().values().stream()
            .flatMap(List::stream)
            .flatMap(file -> file.document().root().entries().keySet().stream())
            .collect(Collectors.toSet());
    return key -> supplied.contains(key) || bundled.has(key);
  }
}
