package dev.sojourn.server.monitoring;

import ch.qos.logback.classic.AsyncAppender;
import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.LoggingEvent;
import ch.qos.logback.core.Appender;

/**
 * Queues log lines without blocking. If the disk falls far behind, lines are dropped and the log
 * says how many.
 */
final class AsyncLogAppender extends AsyncAppender {
  static final int CAPACITY = 16_384;
  private static final int FLUSH_TIMEOUT_MILLIS = 10_000;

  private final Logger own;
  private long lost;

  private AsyncLogAppender(Logger own) {
    this.own = own;
  }

  static AsyncLogAppender wrapping(Appender<ILoggingEvent> slow, LoggerContext context) {
    AsyncLogAppender queue = new AsyncLogAppender(context.getLogger(AsyncLogAppender.class));
    queue.setContext(context);
    queue.setQueueSize(CAPACITY);
    queue.setDiscardingThreshold(0);
    queue.setNeverBlock(true);
    queue.setMaxFlushTime(FLUSH_TIMEOUT_MILLIS);
    queue.addAppender(slow);
    queue.start();
    return queue;
  }

  /** Keeps one queue slot free for the line that reports dropped lines. */
  @Override
  protected synchronized void append(ILoggingEvent line) {
    if (getRemainingCapacity() <= (lost > 0 ? 2 : 1)) {
      lost++;
      return;
    }
    reportLostLines();
    super.append(line);
  }

  @Override
  public void stop() {
    reportLostLines();
    super.stop();
  }

  private synchronized void reportLostLines() {
    if (lost > 0) {
      super.append(new LoggingEvent(null, own, Level.WARN, "lost lines=" + lost, null, null));
      lost = 0;
    }
  }
}
