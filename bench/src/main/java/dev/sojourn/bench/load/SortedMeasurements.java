package dev.sojourn.bench.load;

import java.util.List;

/** Measurements, in rising order. */
record SortedMeasurements(List<Double> values) {
  SortedMeasurements {
    values = values.stream().sorted().toList();
  }

  int size() {
    return values.size();
  }

  /** The percentile by nearest rank. With no values it is NaN, which misses any target. */
  double percentile(double percent) {
    int rank = (int) Math.ceil(percent * values.size() / 100);
    return values.isEmpty() ? Double.NaN : values.get(Math.max(rank, 1) - 1);
  }
}
