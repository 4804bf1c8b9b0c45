package dev.sojourn.server.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.LoggingEvent;
import org.junit.jupiter.api.Test;

class SafeLayoutTest {
  @Test
  void neitherAMessageNorAnExceptionBeginsALineOfItsOwn() {
    LoggerContext context = new LoggerContext();
    SafeLayout layout = new SafeLayout();
    layout.setContext(context);
    layout.setPattern("%level %msg%n");
    layout.start();
    Exception fault = new IllegalArgumentException("c\rINFO forged");

    String entry =
        layout.doLayout(
            new LoggingEvent(
                null, context.getLogger("a"), Level.WARN, "a\nINFO b\u001b[2J", fault, null));

    assertThat(entry.lines())
        .startsWith(
            "WARN a", "\tINFO b?[2J", "\tjava.lang.IllegalArgumentException: c", "\tINFO forged");
    assertThat(entry.lines().skip(4)).isNotEmpty().allMatch(line -> line.startsWith("\tat "));
  }
}
