package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.Box;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.core.io.JsonStringEncoder;

/** A layout as {@code sojourn plan --json} prints it: one piece a line, so that it diffs well. */
public final class LayoutJson {
  private LayoutJson() {}

  public static String write(Layout layout) {
    return layout.pieces().stream()
        .map(LayoutJson::line)
        .collect(Collectors.joining(",\n", "{\"pieces\": [\n", "\n]}\n"));
  }

  private static String line(Piece piece) {
    StringBuilder template = new StringBuilder();
    JsonStringEncoder.getInstance().quoteAsString(piece.template(), template);
    Box box = piece.box();
    return "{\"template\": \"%s\", \"rotation\": %s, \"box\": %s}"
        .formatted(
            template,
            piece.rotation().degrees(),
            List.of(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()));
  }
}
