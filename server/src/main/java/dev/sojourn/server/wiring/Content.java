package dev.sojourn.server.wiring;

import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.document.Problem;
import java.util.Optional;
import java.util.function.Consumer;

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
}
