package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.BlockBox;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.core.io.JsonStringEncoder;

/** A layout as {@code sojourn plan --json} prints it: one piece a line, so that it diffs well. */
public final class LayoutJsonWriter {
  private LayoutJsonWriter() {}

  public static String write(JigsawLayout layout) {
    return layout.pieces().stream()
        .map(LayoutJsonWriter::line)
        .collect(Collectors.joining(",\n", "{\"pieces\": [\n", "\n]}\n"));
  }

  private static String line(JigsawPiece piece) {
    StringBuilder template = new StringBuilder();
    JsonStringEncoder.getInstance().quoteAsString(piece.template(), template);
    BlockBox box = piece.box();
    return "{\"template\": \"%s\", \"rotation\": %s, \"box\": %s}"
        .formatted(
            template,
            piece.rotation().degrees(),
            List.of(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()));
  }
}
