package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.BlockPos;
import java.util.Map;
import java.util.Optional;

/**
 * A place that an author named with a data-mode structure block, in a layout.
 *
 * @param kind such as {@code entry}, {@code spawner} or {@code gate}; in lower case
 * @param name empty if it has none
 * @param options its {@code key=value} words; {@code facing} has turned with the piece
 */
public record LayoutMarker(
    String kind, String name, Map<String, String> options, BlockPos pos, JigsawPiece piece) {
  public LayoutMarker {
    options = Map.copyOf(options);
  }

  public Optional<String> option(String key) {
    return Optional.ofNullable(options.get(key));
  }
}
