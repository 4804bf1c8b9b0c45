package dev.sojourn.formats.datapack;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Detects common mistakes in a pack file's name or folder, which would make Sojourn ignore it. */
final class Misplaced {
  /** {@code advice} may refer to the groups of {@code path}. */
  private record Slip(Pattern path, String advice) {
    Slip(String path, String advice) {
      this(Pattern.compile(path), advice);
    }

    Optional<String> adviceOn(String file) {
      Matcher match = path.matcher(file);
      return match.matches() ? Optional.of(match.replaceFirst(advice)) : Optional.empty();
    }
  }

  private static final List<Slip> SLIPS =
      List.of(
          new Slip(
              "^(?:data|assets)/.+(\\.(?:json|yml|nbt))\\.txt$", "end its name in $1, not .txt."),
          new Slip("^data/.+(\\.(?:room|legend))\\.yaml$", "end its name in $1.yml."),
          new Slip(
              "^data/[^/]+/(?:dungeons|sites)/.+\\.(?:ya?ml|jsonc|json5)$",
              "write it as JSON, and end its name in .json."),
          new Slip("^data/[^/]+/(dungeon|site)/.+\\.json$", "it belongs in data/NAMESPACE/$1s/."),
          new Slip(
              "^(?:data/)?(dungeon|site)s?/[^/]+\\.json$", "it belongs in data/NAMESPACE/$1s/."),
          new Slip(
              "^data/(?=.*[^a-z0-9_./-]).+\\.(?:json|yml|nbt)$",
              "name it and its folders with a-z, 0-9, _ and - only."));

  private Misplaced() {}

  /** Advice for a lower-case path within a pack, if it has one of these mistakes. */
  static Optional<String> explain(String path) {
    return SLIPS.stream().flatMap(slip -> slip.adviceOn(path).stream()).findFirst();
  }
}
