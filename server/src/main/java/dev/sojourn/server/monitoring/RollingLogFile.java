package dev.sojourn.server.monitoring;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.util.Duration;
import ch.qos.logback.core.util.FileSize;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * A log in {@code NAME.log}, which moves on to {@code NAME.1.log} when it is full. Ten files are
 * kept.
 *
 * @param pattern a line's layout, as a Logback pattern
 */
public record RollingLogFile(String name, String pattern, long bytesEach) {
  /** Whoever appends to the result never waits for the disk. */
  public Appender<ILoggingEvent> openIn(Path folder, LoggerContext context) {
    SafeLayout layout = new SafeLayout();
    layout.setContext(context);
    layout.setPattern(pattern);
    layout.start();

    LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
    encoder.setContext(context);
    encoder.setCharset(StandardCharsets.UTF_8);
    encoder.setLayout(layout);
    encoder.start();

    RollingFileAppender<ILoggingEvent> file = new RollingFileAppender<>();
    file.setContext(context);
    file.setName(name);
    file.setEncoder(encoder);

    LogRotationPolicy rolling = new LogRotationPolicy(folder, name);
    rolling.setContext(context);
    rolling.setParent(file);
    rolling.start();

    SizeBasedTriggeringPolicy<ILoggingEvent> full = new SizeBasedTriggeringPolicy<>();
    full.setContext(context);
    full.setMaxFileSize(new FileSize(bytesEach));
    // By default it looks once a minute, and a flood makes a file of any size meanwhile.
    full.setCheckIncrement(Duration.buildByMilliseconds(0));

    file.setRollingPolicy(rolling);
    file.setTriggeringPolicy(full);
    full.start();
    file.start();
    return AsyncLogAppender.wrapping(file, context);
  }
}
