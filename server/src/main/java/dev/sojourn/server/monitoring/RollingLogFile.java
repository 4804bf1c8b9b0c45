package dev.sojourn.server.monitoring;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.util.Duration;
import ch.qos.logback.core.util.FileSize;
import dev.sojourn.common.audit.AuditLine;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/**
 * A log in {@code NAME.log}, which moves on to {@code NAME.1.log} when it is full. Ten files are
 * kept.
 *
 * @param pattern a line's layout, as a Logback pattern
 */
public record RollingLogFile(String name, String pattern, long bytesEach) {
  private static final long BYTES_EACH = 10 << 20;
  private static final String SERVER_LINE =
      "%d{yyyy-MM-dd HH:mm:ss.SSS} %-5level [%thread] %logger{0}: %msg%n";
  private static final String AUDIT_LINE = "%d{\"yyyy-MM-dd'T'HH:mm:ss.SSSX\", UTC} %msg%n";

  /**
   * Opens the server log and the audit log. This is done in code so that a failed start creates no
   * files.
   */
  public static void openServerLogs(Path folder) {
    LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
    Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
    root.addAppender(
        new RollingLogFile("sojourn", SERVER_LINE, BYTES_EACH).openIn(folder, context));
    Logger audit = context.getLogger(AuditLine.LOGGER);
    audit.setAdditive(false);
    audit.addAppender(new RollingLogFile("audit", AUDIT_LINE, BYTES_EACH).openIn(folder, context));
    audit.setLevel(Level.DEBUG);
  }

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
