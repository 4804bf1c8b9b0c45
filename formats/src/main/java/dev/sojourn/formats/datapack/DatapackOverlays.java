package dev.sojourn.formats.datapack;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ValueWithWarnings;
import java.util.List;

/** The folders that {@code pack.mcmeta} lays over a pack for some versions of the game. */
final class DatapackOverlays {
  /** The data pack format of Minecraft 26.1.2 is 101.1. */
  private static final int MAJOR = 101;

  private static final int MINOR = 1;

  private DatapackOverlays() {}

  /** The overlay folders that apply to our version. A later one overrides an earlier one. */
  static ValueWithWarnings<List<String>> active(DatapackFile metadata) {
    return metadata.document().read(DatapackOverlays::active);
  }

  private static List<String> active(ConfigNode root) {
    return root
        .lenient()
        .ignore("pack", "features", "language")
        .get("overlays")
        .get("entries")
        .items()
        .stream()
        .filter(DatapackOverlays::applies)
        .map(entry -> entry.get("directory").string().required())
        .toList();
  }

  private static boolean applies(ConfigNode entry) {
    ConfigNode min = entry.ignore("directory", "formats").get("min_format");
    ConfigNode max = entry.get("max_format");
    if (min.isPresent() && max.isPresent()) {
      return compareToOurs(min) <= 0 && compareToOurs(max) >= 0;
    }
    ConfigNode formats = entry.get("formats");
    List<ConfigNode> ends =
        formats.isSection()
            ? List.of(formats.get("min_inclusive"), formats.get("max_inclusive"))
            : formats.items();
    return !ends.isEmpty() && number(ends.getFirst()) <= MAJOR && number(ends.getLast()) >= MAJOR;
  }

  /** A format is a major number, which covers all its minor ones, or {@code [major, minor]}. */
  private static int compareToOurs(ConfigNode format) {
    List<ConfigNode> parts = format.items();
    int major = parts.isEmpty() ? MAJOR : number(parts.getFirst());
    return major != MAJOR || parts.size() < 2
        ? Integer.compare(major, MAJOR)
        : Integer.compare(number(parts.get(1)), MINOR);
  }

  private static int number(ConfigNode node) {
    return node.decimal(0, Integer.MAX_VALUE).required().intValue();
  }
}
