package dev.sojourn.formats.document;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.regex.Pattern;

/**
 * Turns a file's bytes into text with {@code \n} line ends.
 *
 * <p>Legacy code pages cannot be told apart (Windows-1252 from GBK, say), so none is guessed. Their
 * bytes become U+FFFD, which is harmless in a comment and is refused in a value that gets read.
 */
final class TextFileDecoder {
  static final String NOT_UNICODE =
      "has characters in an old Windows (ANSI) encoding. Save the file as UTF-8.";

  private static final Pattern CODE_FENCE =
      Pattern.compile("(?s)\\A(\\s*+)```\\w*+ *+(\n.*\n)```\\s*+\\z");

  private TextFileDecoder() {}

  static String decode(byte[] bytes) {
    return new String(bytes, charset(bytes));
  }

  /**
   * Drops byte order marks, the DOS end-of-file mark and a Markdown fence around it all. Unifies
   * line ends, and joins accents to their letters. Every line keeps its number.
   */
  static String normalise(String text) {
    String lines = text.replaceAll("\\A\uFEFF+|\\x1A\\z", "").replaceAll("\r\n?", "\n");
    return Normalizer.normalize(
        CODE_FENCE.matcher(lines).replaceFirst("$1$2"), Normalizer.Form.NFC);
  }

  static boolean isDamaged(String text) {
    return text.indexOf('\uFFFD') >= 0;
  }

  /** Goes by the byte order mark, or else by the zero bytes of a first character in ASCII. */
  private static Charset charset(byte[] bytes) {
    if (bytes.length < 2) {
      return UTF_8;
    }
    int first = bytes[0] & 0xFF;
    int second = bytes[1] & 0xFF;
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
      boolean wide = bytes.length >= 4 && bytes[2] == 0 && bytes[3] == 0;
      return wide ? Charset.forName("UTF-32LE") : UTF_16LE;
    }
    if (first == 0 && second == 0) {
      return Charset.forName("UTF-32BE");
    }
    return first == 0 || (first == 0xFE && second == 0xFF) ? UTF_16BE : UTF_8;
  }
}
