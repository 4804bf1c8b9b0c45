package dev.sojourn.formats.jigsaw.room;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.formats.jigsaw.template.StructureTemplate;
import dev.sojourn.formats.jigsaw.template.TemplateBuilder;
import java.util.List;
import java.util.Map;

/**
 * One drawing, for one or more levels of a room. Rows run from north to south, and characters from
 * west to east.
 */
record RoomLayer(ConfigNode source, List<String> rows, int repeat) {
  /** Either the text itself, or a section with {@code rows} and {@code repeat}. */
  static RoomLayer read(ConfigNode node) {
    ConfigNode source = node.isSection() ? node.get("rows") : node;
    int repeat =
        node.isSection() ? node.get("repeat").integer(1, StructureTemplate.MAX_SIDE).or(1) : 1;
    List<String> rows =
        source.string().required().stripTrailing().lines().map(String::stripTrailing).toList();
    return new RoomLayer(source, rows, repeat);
  }

  int width() {
    return rows.stream().mapToInt(row -> row.codePointCount(0, row.length())).max().orElse(0);
  }

  /** Reports rows that are short or missing, which would leave a hole that is hard to see. */
  void checkShape(BlockPos size) {
    if (rows.size() != size.z()) {
      source.error("This layer has %s rows, and another has %s.".formatted(rows.size(), size.z()));
    }
    for (int z = 0; z < rows.size(); z++) {
      int width = rows.get(z).codePointCount(0, rows.get(z).length());
      if (width != size.x()) {
        error(
            z,
            "This row is %s wide, and another is %s. Fill it with . for air or _ for nothing."
                .formatted(width, size.x()));
      }
    }
  }

  void draw(TemplateBuilder room, BlockPos size, int y, Map<Integer, RoomSymbol> legend) {
    for (int z = 0; z < rows.size(); z++) {
      int[] characters = rows.get(z).codePoints().toArray();
      for (int x = 0; x < characters.length; x++) {
        RoomSymbol symbol = legend.get(characters[x]);
        if (symbol == null) {
          error(z, quote(characters[x]) + " is not in the legend.");
          continue;
        }
        try {
          symbol.put(room, size, new BlockPos(x, y, z));
        } catch (IllegalArgumentException e) {
          error(z, "%s in column %s: %s.".formatted(quote(characters[x]), x + 1, e.getMessage()));
        }
      }
    }
  }

  private static String quote(int character) {
    return NameMatcher.quote(Character.toString(character));
  }

  /** Reports an error at a row. The text of a YAML block starts on the line after its {@code |}. */
  private void error(int row, String message) {
    source.errorBelow(1 + row, message);
  }
}
