package dev.sojourn.formats.document;

import dev.sojourn.formats.block.NamespacedIds;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Matches what a person typed with known names, and suggests one when nothing matches. */
public final class NameMatcher {
  private static final Pattern SPACES = Pattern.compile("\\h+");
  private static final Pattern ID = Pattern.compile("[a-z0-9_.-]+:[a-z0-9_.-][a-z0-9_./-]*");
  private static final int MAX_LISTED = 12;
  private static final int MAX_LISTED_WITHOUT_SUGGESTION = 24;
  private static final int MAX_QUOTED = 80;

  private NameMatcher() {}

  /**
   * The known name that is meant, whatever the letter case and the separators, with or without
   * {@code minecraft:}. Any other namespace may be left out too, where that leaves one candidate.
   */
  public static Optional<String> find(String typed, Collection<String> known) {
    if (known.contains(typed)) {
      return Optional.of(typed);
    }
    return onlyMatch(canonical(typed), known, NameMatcher::canonical)
        .or(() -> onlyMatch(fold(typed), known, NameMatcher::fold))
        .or(() -> onlyMatch(fold(typed), known, name -> NamespacedIds.path(fold(name))));
  }

  /**
   * The known name that this is most likely a typo of, if any is close. A name is skipped if its
   * opposite is closer: someone who types {@code lock_gate} does not mean {@code unlock_gate}.
   */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    String wanted = NamespacedIds.path(fold(typed));
    int limit = Math.clamp((wanted.length() + 1) / 3, 1, 4);
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(limit);
    ToIntFunction<String> edits = name -> distance.apply(wanted, NamespacedIds.path(fold(name)));
    record Candidate(String name, int edits) {}
    return known.stream()
        .map(name -> new Candidate(name, edits.applyAsInt(name)))
        .filter(candidate -> candidate.edits() >= 0)
        .filter(candidate ->
            OppositeWords.of(NamespacedIds.path(canonical(candidate.name())))
                .mapToInt(edits)
                .noneMatch(closer -> closer >= 0 && closer < candidate.edits()))
        .min(Comparator.comparingInt(Candidate::edits).thenComparing(Candidate::name))
        .map(Candidate::name);
  }

  /** A "Did you mean" question to append to an error, after a space. Empty if no name is near. */
  public static String suggestion(String typed, Collection<String> known) {
    return nearest(typed, known).map(name -> " Did you mean " + quote(name) + "?").orElse("");
  }

  /**
   * Sentences to append to an error, each after a space. They give the nearest name, and list all
   * the names if there are few.
   */
  public static String hint(String typed, Collection<String> known) {
    String suggestion = suggestion(typed, known);
    int mostListed = suggestion.isEmpty() ? MAX_LISTED_WITHOUT_SUGGESTION : MAX_LISTED;
    return known.isEmpty() || known.size() > mostListed
        ? suggestion
        : suggestion + " Allowed: " + String.join(", ", known.stream().sorted().toList()) + ".";
  }

  /** The text as a {@code namespace:path} id; empty if it is none, or would leave its pack. */
  public static Optional<String> id(String typed, String defaultNamespace) {
    String name = canonical(typed);
    String id = name.contains(":") ? name : defaultNamespace + ":" + name;
    return ID.matcher(id).matches() && !("/" + id.replace(':', '/') + "/").contains("/../")
        ? Optional.of(id)
        : Optional.empty();
  }

  /** A user's text in quotes, cut to fit one line of a message. */
  public static String quote(String text) {
    String brief = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
    return '"' + brief.replaceAll("\\p{Cntrl}", " ") + '"';
  }

  /**
   * The form in which names are compared: without letter case, separators or {@code minecraft:}.
   */
  static String fold(String name) {
    return NamespacedIds.withoutDefaultNamespace(canonical(name)).replace("_", "").replace("-", "");
  }

  private static String canonical(String name) {
    if (isPlain(name)) {
      return name;
    }
    return SPACES
        .matcher(Normalizer.normalize(name, Normalizer.Form.NFKC))
        .replaceAll(" ")
        .strip()
        .replace(": ", ":")
        .replace(' ', '_')
        .toLowerCase(Locale.ROOT);
  }

  /** A fast path. Nearly every known name is already canonical, and each search visits them all. */
  private static boolean isPlain(String name) {
    for (int at = 0; at < name.length(); at++) {
      char c = name.charAt(at);
      if (c <= ' ' || c > '~' || (c >= 'A' && c <= 'Z')) {
        return false;
      }
    }
    return true;
  }

  private static Optional<String> onlyMatch(
      String wanted, Collection<String> known, UnaryOperator<String> form) {
    List<String> matches =
        known.stream().filter(name -> form.apply(name).equals(wanted)).limit(2).toList();
    return matches.size() == 1 ? Optional.of(matches.getFirst()) : Optional.empty();
  }
}
