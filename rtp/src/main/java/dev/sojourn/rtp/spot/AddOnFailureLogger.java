package dev.sojourn.rtp.spot;

import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs only an add-on's first failure, since it is called many times a second. Any thread. */
final class AddOnFailureLogger {
  private static final Logger LOG = LoggerFactory.getLogger(AddOnFailureLogger.class);

  private final String addOnName;
  private final AtomicBoolean reported = new AtomicBoolean();

  AddOnFailureLogger(String addOnName) {
    this.addOnName = addOnName;
  }

  void report(Throwable fault) {
    if (!reported.getAndSet(true)) {
      LOG.error(
          "{} failed, which counts as a no. Its later faults are not logged.", addOnName, fault);
    }
  }
}
