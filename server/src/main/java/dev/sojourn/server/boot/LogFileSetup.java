package dev.sojourn.server.boot;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import dev.sojourn.common.audit.AuditLine;
import dev.sojourn.server.monitoring.RollingLogFile;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/**
 * Opens the server log and the audit log. They are set up in code so that a failed start creates no
 * files.
 */
final class LogFileSetup {
  private static final long BYTES_EACH = 10 << 20;
  private static final RollingLogFile LOG =
      new RollingLogFile(
          "sojourn",
          "%d{yyyy-MM-dd HH:mm:ss.SSS} %-5level [%thread] %logger{0}: %msg%n",
          BYTES_EACH);
  private static final RollingLogFile AUDIT =
      new RollingLogFile("audit", "%d{\"yyyy-MM-dd'T'HH:mm:ss.SSSX\", UTC} %msg%n", BYTES_EACH);

  private LogFileSetup() {}

  static void open(Path folder) {
    LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
    context.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(LOG.openIn(folder, context));

    Logger audit = context.getLogger(AuditLine.LOGGER);
    audit.setAdditive(false);
    audit.addAppender(AUDIT.openIn(folder, context));
    audit.setLevel(Level.DEBUG);
  }
}
