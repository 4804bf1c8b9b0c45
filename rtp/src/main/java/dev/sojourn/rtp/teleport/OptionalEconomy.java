package dev.sojourn.rtp.teleport;

import dev.sojourn.api.teleport.Economy;

/**
 * Another plugin's economy, which may be registered late, be removed, or not be installed at all.
 */
public interface OptionalEconomy extends Economy {
  /** Whether there is an economy to call now. Any thread; it does not wait. */
  boolean isPresent();
}
