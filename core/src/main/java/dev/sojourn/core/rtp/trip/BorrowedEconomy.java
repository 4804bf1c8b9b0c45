package dev.sojourn.core.rtp.trip;

import dev.sojourn.api.teleport.Economy;

/** The money of another plugin, which may come late, go away, or not be installed at all. */
public interface BorrowedEconomy extends Economy {
  /** Whether there is an economy to call now. Any thread; it does not wait. */
  boolean isPresent();
}
