package dev.sojourn.formats.document;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps a mistyped password out of messages, which are logged and pasted into bug reports. */
final class SecretRedactor {
  private static final Pattern WORD = Pattern.compile("[\\w.+-]*+");
  private static final Pattern KEY = Pattern.compile("(?i)(password|passwd|secret)[\"']? *+:");

  private SecretRedactor() {}

  /** The text as far as its first word: the key of {@code key:value}, or the scheme of a URL. */
  static String firstWord(String text) {
    Matcher word = WORD.matcher(text);
    return word.lookingAt() && word.end() < text.length() ? word.group() + "..." : text;
  }

  /**
   * Whether a line of a file holds a secret. Used for syntax errors, which come before any reader.
   */
  static boolean mayHoldSecret(String line) {
    return KEY.matcher(line).find();
  }
}
