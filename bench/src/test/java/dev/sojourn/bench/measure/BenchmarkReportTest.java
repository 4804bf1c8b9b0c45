package dev.sojourn.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BenchmarkReportTest {
  @Test
  void aMissIsReportedAsAMiss() {
    BenchmarkReport report = new BenchmarkReport();
    report.ratio("a", 15, 10, "us", BenchmarkTarget.atMost(1.4));
    report.gain("b", 10, 80, "us", BenchmarkTarget.atLeast(7));
    report.ratio("c", 0, 0, "us", BenchmarkTarget.atMost(1));
    report.figure("d", 2, "MB", BenchmarkTarget.atMost(2));

    assertThat(report.toString().replaceAll(" +", " ").lines().skip(2))
        .containsExactly(
            "| a | 15 us | 10 us | 1.50x | at most 1.4x | MISSED |",
            "| b | 10 us | 80 us | 8.00x less | at least 7x | met |",
            "| c | 0 us | 0 us | NaNx | at most 1x | MISSED |",
            "| d | 2 MB | | | at most 2 MB | met |");
  }

  @Test
  void oneMissAmongMetTargetsIsFound() {
    BenchmarkReport report = new BenchmarkReport();
    report.figure("a", 1, "ms");
    report.figure("b", 2, "ms", BenchmarkTarget.atMost(2));
    assertThat(report.hasMiss()).isFalse();

    report.figure("c", Double.NaN, "ms", BenchmarkTarget.atLeast(0));
    report.figure("d", 2, "ms", BenchmarkTarget.atMost(2));
    assertThat(report.hasMiss()).isTrue();
  }
}
