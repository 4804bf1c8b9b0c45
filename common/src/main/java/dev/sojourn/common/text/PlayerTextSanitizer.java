package dev.sojourn.common.text;

import java.util.regex.Pattern;

/** Makes what a player has typed safe to show to others, and to log. */
public final class PlayerTextSanitizer {
  /** The colour sign, and the characters that reverse the text after them. */
  private static final Pattern FORMATTING = Pattern.compile("[§\\u202A-\\u202E\\u2066-\\u2069]");

  /** A long run of spaces would wrap, and so begin a line as surely as a line break. */
  private static final Pattern BREAKS =
      Pattern.compile("[\\p{Cc}\\p{Z}]{4,}|[\\p{Cc}\\p{Zl}\\p{Zp}]+");

  private static final Pattern NAME = Pattern.compile("[^\\p{C}\\p{Z}§]{1,16}");

  private PlayerTextSanitizer() {}

  /** The text as one plain line, which may be empty. */
  public static String oneLine(String typed) {
    return BREAKS.matcher(FORMATTING.matcher(typed).replaceAll("")).replaceAll(" ").strip();
  }

  /** Whether it can be a player's name: one word of up to 16 visible characters, in any script. */
  public static boolean isName(String name) {
    return NAME.matcher(name).matches();
  }
}
