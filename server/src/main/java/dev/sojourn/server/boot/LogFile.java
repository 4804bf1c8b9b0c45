package dev.sojourn.server.boot;

import ch.qos.logback.classic.AsyncAppender;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.rolling.FixedWindowRollingPolicy;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.util.FileSize;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Copies the log to a folder. It is set up in code, because a start that fails leaves no file. */
final class LogFile {
  private static final String LARGEST = "10MB";
  private static final int KEPT = 9;
  private static final int QUEUED_LINES = 8192;

  private LogFile() {}

  static void open(Path folder) {
    LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
    PatternLayoutEncoder encoder = new PatternLayoutEncoder();
    encoder.setContext(context);
    encoder.setCharset(StandardCharsets.UTF_8);
    encoder.setPattern("%d{yyyy-MM-dd HH:mm:ss.SSS} %-5level [%thread] %logger{0}: %msg%n");
    encoder.start();

    RollingFileAppender<ILoggingEvent> file = new RollingFileAppender<>();
    file.setContext(context);
    file.setFile(folder.resolve("sojourn.log").toString());
    file.setEncoder(encoder);

    FixedWindowRollingPolicy rolling = new FixedWindowRollingPolicy();
    rolling.setContext(context);
    rolling.setParent(file);
    // Brackets and percent signs in the folder's name would be read as part of the pattern.
    String literal = folder.toString().replace('\\', '/').replaceAll("[%()]", "\\\\$0");
    rolling.setFileNamePattern(literal + "/sojourn.%i.log");
    rolling.setMaxIndex(KEPT);
    rolling.start();

    SizeBasedTriggeringPolicy<ILoggingEvent> full = new SizeBasedTriggeringPolicy<>();
    full.setContext(context);
    full.setMaxFileSize(FileSize.valueOf(LARGEST));
    full.start();

    file.setRollingPolicy(rolling);
    file.setTriggeringPolicy(full);
    file.start();

    AsyncAppender offTick = new AsyncAppender();
    offTick.setContext(context);
    offTick.setQueueSize(QUEUED_LINES);
    offTick.setNeverBlock(true);
    offTick.addAppender(file);
    offTick.start();
    context.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(offTick);
  }
}
