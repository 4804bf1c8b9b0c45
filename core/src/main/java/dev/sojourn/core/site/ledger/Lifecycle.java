package dev.sojourn.core.site.ledger;

/** How a ruin stands in the ledger. */
public enum Lifecycle {
  DISCOVERED,
  ACTIVE,
  COMPLETED,
  INVALID
}
