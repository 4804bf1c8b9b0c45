package dev.sojourn.formats.datapack;

import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Parsed;
import java.util.List;

/** The folders that {@code pack.mcmeta} lays over a pack for some versions of the game. */
final class Overlays {
  /** The data pack format of Minecraft 26.1.2 is 101.1. */
  private static final int MAJOR = 101;

  private static final int MINOR = 1;

  private Overlays() {}

  /** The overlay folders that apply to our version. A later one overrides an earlier one. */
  static Parsed<List<String>> active(PackFile metadata) {
    return metadata.document().read(Overlays::active);
  }

  private static List<String> active(Node root) {
    return root
        .lenient()
        .ignore("pack", "features", "language")
        .get("overlays")
        .get("entries")
        .items()
        .stream()
        .filter(Overlays::applies)
        .map(entry -> entry.get("directory").string().required())
        .toList();
  }

  private static boolean applies(Node entry) {
    Node min = entry.ignore("directory", "formats").get("min_format");
    Node max = entry.get("max_format");
    if (min.isPresent() && max.isPresent()) {
      return compareToOurs(min) <= 0 && compareToOurs(max) >= 0;
    }
    Node formats = entry.get("formats");
    List<Node> ends =
        formats.isSection()
            ? List.of(formats.get("min_inclusive"), formats.get("max_inclusive"))
            : formats.items();
    return !ends.isEmpty() && number(ends.getFirst()) <= MAJOR && number(ends.getLast()) >= MAJOR;
  }

  /** A format is a major number, which covers all its minor ones, or {@code [major, minor]}. */
  private static int compareToOurs(Node format) {
    List<Node> parts = format.items();
    int major = parts.isEmpty() ? MAJOR : number(parts.getFirst());
    return major != MAJOR || parts.size() < 2
        ? Integer.compare(major, MAJOR)
        : Integer.compare(number(parts.get(1)), MINOR);
  }

  private static int number(Node node) {
    return node.decimal(0, Integer.MAX_VALUE).required().intValue();
  }
}
