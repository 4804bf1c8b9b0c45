package dev.sojourn.bench.measure;

import java.util.List;

/** Measurements, in rising order. */
public record SortedMeasurements(List<Double> values) {
  public SortedMeasurements {
    values = values.stream().sorted().toList();
  }

  public int size() {
    return values.size();
  }

  /** The percentile by nearest rank. With no values it is NaN, which misses any target. */
  public double percentile(double percent) {
    int rank = (int) Math.ceil(percent * values.size() / 100);
    return values.isEmpty() ? Double.NaN : values.get(Math.max(rank, 1) - 1);
  }
}
