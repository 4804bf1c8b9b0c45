package dev.sojourn.core.site.ledger;

/** The state of a site in the ledger. */
public enum Lifecycle {
  DISCOVERED,
  ACTIVE,
  COMPLETED,
  INVALID
}
