package dev.sojourn.paper.log;

import java.util.function.Supplier;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;

/**
 * An SLF4J logger that forwards to the plugin's logger. Shaded libraries log only warnings and
 * errors.
 */
final class PluginSlf4jLogger extends LegacyAbstractLogger {
  private final transient Supplier<Logger> target;

  PluginSlf4jLogger(String name, Supplier<Logger> target) {
    this.name = name;
    this.target = target;
  }

  @Override
  public boolean isTraceEnabled() {
    return false;
  }

  @Override
  public boolean isDebugEnabled() {
    return false;
  }

  @Override
  public boolean isInfoEnabled() {
    return !name.startsWith("dev.sojourn.shaded.");
  }

  @Override
  public boolean isWarnEnabled() {
    return true;
  }

  @Override
  public boolean isErrorEnabled() {
    return true;
  }

  @Override
  protected @Nullable String getFullyQualifiedCallerName() {
    return null;
  }

  @Override
  protected void handleNormalizedLoggingCall(
      Level level,
      @Nullable Marker marker,
      String pattern,
      Object @Nullable [] arguments,
      @Nullable Throwable fault) {
    java.util.logging.Level severity =
        switch (level) {
          case ERROR -> java.util.logging.Level.SEVERE;
          case WARN -> java.util.logging.Level.WARNING;
          case INFO, DEBUG, TRACE -> java.util.logging.Level.INFO;
        };
    target.get().log(severity, MessageFormatter.basicArrayFormat(pattern, arguments), fault);
  }
}
