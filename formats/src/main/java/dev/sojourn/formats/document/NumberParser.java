package dev.sojourn.formats.document;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;

/** Decimal numbers as people type them: {@code +5}, {@code 5.0}, {@code 250_000}, {@code 1e3}. */
public final class NumberParser {
  private static final int MAX_LENGTH = 100;
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d+(_\\d+)*\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?");

  private NumberParser() {}

  /** Empty for anything else, including {@code 1,000}, which is one or a thousand by country. */
  public static Optional<BigDecimal> parse(String text) {
    String ascii = Normalizer.normalize(text, Normalizer.Form.NFKC).replace('−', '-').strip();
    return ascii.length() <= MAX_LENGTH && DECIMAL.matcher(ascii).matches()
        ? Optional.of(new BigDecimal(ascii.replace("_", "")))
        : Optional.empty();
  }

  public static boolean isWhole(BigDecimal number) {
    return number.stripTrailingZeros().scale() <= 0;
  }

  /** An unquoted number as the narrowest of Integer, Long and Double that suits its spelling. */
  static Object plain(String text) {
    BigDecimal number = parse(text).orElse(null);
    if (number == null) {
      return text;
    }
    int bits = number.scale() == 0 ? number.unscaledValue().bitLength() : Long.SIZE;
    if (bits < Integer.SIZE) {
      return number.intValue();
    }
    if (bits < Long.SIZE) {
      return number.longValue();
    }
    return number.doubleValue();
  }
}
