package dev.sojourn.server.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.AppenderBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RollingLogFileTest {
  private static final int LINES = 3000;
  private static final int BYTES_EACH = 1000;

  private final LoggerContext context = new LoggerContext();
  private final Logger log = context.getLogger("test");

  @BeforeEach
  void start() {
    context.setMDCAdapter(new LogbackMDCAdapter());
    context.start();
  }

  @ParameterizedTest
  @ValueSource(strings = {"logs", "100% (old) logs"})
  void tenFullFilesHoldTheNewestLinesInOrderAcrossARestart(String name, @TempDir Path parent)
      throws IOException {
    Path folder = parent.resolve(name);
    for (int from = 0; from < LINES; from += LINES / 10) {
      log.addAppender(new RollingLogFile("a", "%msg%n", BYTES_EACH).openIn(folder, context));
      IntStream.range(from, from + LINES / 10).forEach(n -> log.info("{}", n));
      log.detachAndStopAllAppenders();
    }

    List<Integer> kept = new ArrayList<>();
    for (int age = 9; age >= 0; age--) {
      Path file = folder.resolve(age == 0 ? "a.log" : "a." + age + ".log");
      assertThat(Files.size(file)).isBetween(age == 0 ? 1L : BYTES_EACH - 10L, BYTES_EACH + 10L);
      Files.readAllLines(file).forEach(line -> kept.add(Integer.valueOf(line)));
    }
    assertThat(folder.toFile().list()).hasSize(10);
    assertThat(kept).isEqualTo(IntStream.range(LINES - kept.size(), LINES).boxed().toList());
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aDiskThatHangsHoldsNobodyUpAndEveryLineIsWrittenOrCounted() {
    CompletableFuture<Void> mended = new CompletableFuture<>();
    List<String> written = new ArrayList<>();
    AppenderBase<ILoggingEvent> disk =
        new AppenderBase<>() {
          @Override
          protected void append(ILoggingEvent line) {
            mended.join();
            written.add(line.getFormattedMessage());
          }
        };
    disk.start();
    log.addAppender(AsyncLogAppender.wrapping(disk, context));

    int sent = 3 * AsyncLogAppender.CAPACITY;
    IntStream.range(0, sent).forEach(n -> log.info("line"));
    mended.complete(null);
    log.detachAndStopAllAppenders();

    List<Integer> losses =
        written.stream()
            .filter(line -> !line.equals("line"))
            .map(note -> Integer.valueOf(note.replace("lost lines=", "")))
            .toList();
    assertThat(losses).isNotEmpty();
    assertThat(written.size() - losses.size() + losses.stream().mapToInt(n -> n).sum())
        .isEqualTo(sent);
  }
}
