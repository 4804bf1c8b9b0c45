package dev.sojourn.core.command;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A command line, taken word by word. */
final class Words {
  /** Includes the wide space that a Chinese keyboard types. */
  private static final Pattern WORD = Pattern.compile("[^\\h\\v]+");

  private final String line;
  private final List<MatchResult> words;
  private int taken;

  /** The leading slash is optional. */
  Words(String typed) {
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

  String peek() {
    return words.get(taken).group();
  }

  String next() {
    return words.get(taken++).group();
  }

  String rest() {
    String rest = line.substring(words.get(taken).start(), words.getLast().end());
    taken = words.size();
    return rest;
  }
}
