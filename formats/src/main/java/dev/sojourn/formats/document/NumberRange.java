package dev.sojourn.formats.document;

import java.math.BigDecimal;

/** The numbers that a field allows, both ends included. */
record NumberRange(BigDecimal min, BigDecimal max, boolean whole) {
  /**
   * A bound of at least this size means "no limit". Messages mention it only when it is exceeded.
   */
  private static final BigDecimal UNLIMITED = BigDecimal.valueOf(Integer.MAX_VALUE);

  static NumberRange whole(long min, long max) {
    return new NumberRange(BigDecimal.valueOf(min), BigDecimal.valueOf(max), true);
  }

  static NumberRange decimal(double min, double max) {
    return new NumberRange(
        BigDecimal.valueOf(Math.max(min, -Double.MAX_VALUE)),
        BigDecimal.valueOf(Math.min(max, Double.MAX_VALUE)),
        false);
  }

  /** The part of this range that is also within the given bounds, which may be infinite. */
  NumberRange within(double low, double high) {
    NumberRange other = decimal(low, high);
    return new NumberRange(clamp(other.min), clamp(other.max), whole);
  }

  /** The text as a number of the right kind, whether or not it is in range. */
  BigDecimal number(String text) {
    String advice =
        text.contains(",") ? " Write it without commas, and with . for a fraction." : "";
    return NumberParser.parse(text)
        .filter(number -> !whole || NumberParser.isWhole(number))
        .orElseThrow(() ->
            new IllegalArgumentException(
                NameMatcher.quote(text) + " is not " + typeName() + "." + advice));
  }

  BigDecimal require(String text) {
    BigDecimal number = number(text);
    if (!contains(number)) {
      throw new IllegalArgumentException(complaint(number));
    }
    return number;
  }

  boolean contains(BigDecimal number) {
    return clamp(number).compareTo(number) == 0;
  }

  BigDecimal clamp(BigDecimal number) {
    return number.max(min).min(max);
  }

  String complaint(BigDecimal number) {
    String allowed;
    if (min.abs().compareTo(UNLIMITED) < 0 && max.abs().compareTo(UNLIMITED) < 0) {
      allowed = "from " + show(min) + " to " + show(max);
    } else {
      allowed = number.compareTo(min) < 0 ? "at least " + show(min) : "at most " + show(max);
    }
    return show(number) + " is out of range: it must be " + allowed + ".";
  }

  String typeName() {
    return whole ? "a whole number" : "a number";
  }

  static String show(BigDecimal number) {
    BigDecimal brief = number.stripTrailingZeros();
    return Math.abs(brief.scale()) > 20 ? brief.toString() : brief.toPlainString();
  }
}
