package dev.sojourn.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BenchmarkReportTest {
  @Test
  void aMissIsReportedAsAMiss() {
    BenchmarkReport card = new BenchmarkReport();
    card.ratio("a", 15, 10, "us", BenchmarkTarget.atMost(1.4));
    card.gain("b", 10, 80, "us", BenchmarkTarget.atLeast(7));
    card.ratio("c", 0, 0, "us", BenchmarkTarget.atMost(1));
    card.figure("d", 2, "MB", BenchmarkTarget.atMost(2));

    assertThat(card.toString().replaceAll(" +", " ").lines().skip(2))
        .containsExactly(
            "| a | 15 us | 10 us | 1.50x | at most 1.4x | MISSED |",
            "| b | 10 us | 80 us | 8.00x less | at least 7x | met |",
            "| c | 0 us | 0 us | NaNx | at most 1x | MISSED |",
            "| d | 2 MB | | | at most 2 MB | met |");
  }

  @Test
  void oneMissAmongMetTargetsIsFound() {
    BenchmarkReport card = new BenchmarkReport();
    card.figure("a", 1, "ms");
    card.figure("b", 2, "ms", BenchmarkTarget.atMost(2));
    assertThat(card.hasMiss()).isFalse();

    card.figure("c", Double.NaN, "ms", BenchmarkTarget.atLeast(0));
    card.figure("d", 2, "ms", BenchmarkTarget.atMost(2));
    assertThat(card.hasMiss()).isTrue();
  }
}
