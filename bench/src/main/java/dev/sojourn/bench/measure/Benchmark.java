package dev.sojourn.bench.measure;

/** Measures part of the product against its targets. {@code Bench} lists them all. */
@FunctionalInterface
public interface Benchmark {
  void run(BenchmarkContext bench, BenchmarkReport report) throws Exception;

  /** Whether its targets are promises, so that a miss makes the command exit with 1. */
  default boolean failsOnMiss() {
    return false;
  }
}
