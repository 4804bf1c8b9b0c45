package dev.sojourn.common.command;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Splits a command line into words, and hands them out one at a time. */
final class CommandTokenizer {
  /** Includes the wide space that a Chinese keyboard types. */
  private static final Pattern WORD = Pattern.compile("[^\\h\\v]+");

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

  private final String line;
  private final List<MatchResult> words;
  private final Map<String, String> values;
  private int taken;

  /** The leading slash is optional. */
  CommandTokenizer(String typed) {
    this(typed, Map.of());
  }

  /**
   * Each {@code {name}} placeholder is filled in only after the line has been split, so a value
   * cannot add or remove words.
   */
  CommandTokenizer(String typed, Map<String, String> values) {
    this.values = values;
    line = typed.replaceFirst("\\A\\h*/", "");
    words = WORD.matcher(line).results().toList();
  }

  /** Where the word under the cursor begins, if the cursor is at the end of the line. */
  static int startOfLast(String typed) {
    int afterSlash = typed.startsWith("/") ? 1 : 0;
    return WORD.matcher(typed)
        .results()
        .filter(word -> word.end() == typed.length())
        .mapToInt(word -> Math.max(word.start(), afterSlash))
        .findFirst()
        .orElse(typed.length());
  }

  boolean hasNext() {
    return taken < words.size();
  }

  /** The next word with its placeholders unfilled. Keywords are compared with this form. */
  String peek() {
    return words.get(taken).group();
  }

  String next() {
    return fillPlaceholders(words.get(taken++).group());
  }

  String rest() {
    String rest = line.substring(words.get(taken).start(), words.getLast().end());
    taken = words.size();
    return fillPlaceholders(rest);
  }

  /**
   * The whole line with single spaces, so that padding cannot push a word past a log's length
   * limit.
   */
  String normalisedLine() {
    return fillPlaceholders(
        words.stream().map(MatchResult::group).collect(Collectors.joining(" ")));
  }

  private String fillPlaceholders(String text) {
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(placeholder ->
            Matcher.quoteReplacement(
                values.getOrDefault(placeholder.group(1), placeholder.group())));
  }
}
