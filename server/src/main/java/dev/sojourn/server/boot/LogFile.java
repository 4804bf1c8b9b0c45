package dev.sojourn.server.boot;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import dev.sojourn.core.audit.AuditLine;
import dev.sojourn.server.ops.RollingLog;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/**
 * Opens the server log and the audit log. They are set up in code so that a failed start creates no
 * files.
 */
final class LogFile {
  private static final long BYTES_EACH = 10 << 20;
  private static final RollingLog LOG =
      new RollingLog(
          "sojourn",
          "%d{yyyy-MM-dd HH:mm:ss.SSS} %-5level [%thread] %logger{0}: %msg%n",
          BYTES_EACH);
  private static final RollingLog AUDIT =
      new RollingLog("audit", "%d{\"yyyy-MM-dd'T'HH:mm:ss.SSSX\", UTC} %msg%n", BYTES_EACH);

  private LogFile() {}

  static void open(Path folder) {
    LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
    context.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(LOG.openIn(folder, context));

    Logger audit = context.getLogger(AuditLine.LOGGER);
    audit.setAdditive(false);
    audit.addAppender(AUDIT.openIn(folder, context));
    audit.setLevel(Level.DEBUG);
  }
}
