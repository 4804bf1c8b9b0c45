package dev.sojourn.server.watchdog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.server.watchdog.FailingServer.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(180)
class CrashReporterTest {
  private static final String STOPPED = "The server has stopped: ";

  @TempDir Path logs;

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "HEAP.*")
  void aHeapThatRunsOutEndsTheProcess(Failure failure) throws Exception {
    assertThat(run(failure)).isOne();
    assertThat(crashLines())
        .singleElement()
        .asString()
        .containsPattern("heap of \\d+ MiB ran out.*-Xmx");
  }

  @Test
  void aFatalErrorEndsTheProcessThoughItIsWrappedAndCaught() throws Exception {
    assertThat(run(Failure.INTERNAL_ERROR_IN_A_LOGGED_CAUSE)).isOne();
    assertThat(crashLines()).singleElement().asString().contains("InternalError: broken");
    assertThat(logs.resolve("crash.txt")).content().contains("FailingServer.main");
  }

  @Test
  void aStuckTickEndsTheProcessAndIsFoundInTheDetails() throws Exception {
    assertThat(run(Failure.STUCK_TICK)).isOne();
    assertThat(crashLines()).singleElement().asString().contains("a tick did not end", "crash.txt");
    assertThat(logs.resolve("sojourn.log")).content().startsWith(STOPPED);
    assertThat(logs.resolve("crash.txt")).content().contains("FailingServer.hangTheTick");
  }

  @Test
  void aStackThatOverflowsInOneTaskEndsNothing() throws Exception {
    assertThat(run(Failure.NOTHING_FATAL)).isZero();
    assertThat(crashLines()).isEmpty();
  }

  @Test
  void onlyChecksInARowWithNoTickAreAStall() {
    TickStallDetector stalls = new TickStallDetector(3);
    List<Boolean> found = new ArrayList<>();
    for (char event : "cctcctccc".toCharArray()) {
      if (event == 't') {
        stalls.ticked();
      } else {
        found.add(stalls.checkIsStalled());
      }
    }
    assertThat(found).containsExactly(false, false, false, false, false, false, true);
  }

  @Test
  void onlyTenStarvedChecksInARowOnAFullHeapAreThrashing() {
    GcThrashDetector thrashing = new GcThrashDetector();
    long millis = 0;
    long paused = 0;
    // Starved on a full heap, starved with room, and at ease on a full heap.
    String checks = "F".repeat(9) + "r" + "F".repeat(9) + "e" + "F".repeat(10);
    List<Integer> found = new ArrayList<>();
    for (int i = 0; i < checks.length(); i++) {
      millis += 1000;
      paused += checks.charAt(i) == 'e' ? 500 : 950;
      if (thrashing.checkIsThrashing(millis, paused, checks.charAt(i) != 'r')) {
        found.add(i);
      }
    }
    assertThat(found).containsExactly(checks.length() - 1);
  }

  private int run(Failure failure) throws IOException, InterruptedException {
    Files.createFile(logs.resolve("sojourn.log"));
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx96m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                FailingServer.class.getName(),
                failure.name(),
                logs.toString())
            .redirectErrorStream(true)
            .redirectOutput(logs.resolve("output").toFile())
            .start();
    try {
      return process.waitFor();
    } finally {
      process.destroyForcibly();
    }
  }

  private List<String> crashLines() throws IOException {
    return Files.readAllLines(logs.resolve("output")).stream()
        .filter(line -> line.contains(STOPPED))
        .toList();
  }
}
