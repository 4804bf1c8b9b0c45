package dev.sojourn.core.dungeon.definition;

import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Parsed;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.json.JsonMapper;

/** Reads a marker's options as a document, so that they are validated like every other input. */
final class MarkerOptions {
  private MarkerOptions() {}

  static <T> Parsed<T> read(Map<String, String> options, Function<Node, T> reader) {
    return Document.of("marker", JsonMapper.shared().writeValueAsString(options)).read(reader);
  }
}
