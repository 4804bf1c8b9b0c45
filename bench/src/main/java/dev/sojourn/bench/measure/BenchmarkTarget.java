package dev.sojourn.bench.measure;

import java.math.BigDecimal;

/** A bound that a figure or a ratio should keep to. */
public record BenchmarkTarget(boolean isCeiling, double bound) {
  static final String MISSED = "MISSED";

  public static BenchmarkTarget atMost(double bound) {
    return new BenchmarkTarget(true, bound);
  }

  public static BenchmarkTarget atLeast(double bound) {
    return new BenchmarkTarget(false, bound);
  }

  /** NaN, such as zero divided by zero, misses every target. */
  public boolean isMetBy(double value) {
    return isCeiling ? value <= bound : value >= bound;
  }

  String verdict(double value) {
    return isMetBy(value) ? "met" : MISSED;
  }

  String describe(String unit) {
    String number = BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
    return (isCeiling ? "at most " : "at least ") + number + unit;
  }
}
