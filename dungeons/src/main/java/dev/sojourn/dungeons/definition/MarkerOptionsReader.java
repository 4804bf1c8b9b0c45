package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.ConfigDocument;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ValueWithWarnings;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.json.JsonMapper;

/** Reads a marker's options as a document, so that they are validated like every other input. */
final class MarkerOptionsReader {
  private MarkerOptionsReader() {}

  static <T> ValueWithWarnings<T> read(
      Map<String, String> options, Function<ConfigNode, T> reader) {
    return ConfigDocument.of("marker", JsonMapper.shared().writeValueAsString(options))
        .read(reader);
  }
}
