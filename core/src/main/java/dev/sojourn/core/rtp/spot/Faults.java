package dev.sojourn.core.rtp.spot;

import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs only an add-on's first failure, since it is called many times a second. Any thread. */
final class Faults {
  private static final Logger LOG = LoggerFactory.getLogger(Faults.class);

  private final String culprit;
  private final AtomicBoolean reported = new AtomicBoolean();

  Faults(String culprit) {
    this.culprit = culprit;
  }

  void report(Throwable fault) {
    if (!reported.getAndSet(true)) {
      LOG.error(
          "{} failed, which counts as a no. Its later faults are not logged.", culprit, fault);
    }
  }
}
