package dev.sojourn.server.monitoring;

import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.ILoggingEvent;
import java.util.regex.Pattern;

/**
 * A layout in which no message or stack trace can pass for another entry, or steer a terminal: each
 * line after an entry's first begins with a tab. Libraries log what clients send as it comes.
 */
public final class SafeLayout extends PatternLayout {
  private static final Pattern LINE_BREAK = Pattern.compile("\\R\\t?");
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\v]]");

  @Override
  public String doLayout(ILoggingEvent event) {
    String entry = CONTROL.matcher(super.doLayout(event).stripTrailing()).replaceAll("?");
    String newline = System.lineSeparator();
    return LINE_BREAK.matcher(entry).replaceAll(newline + "\t") + newline;
  }
}
