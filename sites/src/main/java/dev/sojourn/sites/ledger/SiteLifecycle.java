package dev.sojourn.sites.ledger;

/** The state of a site in the ledger. */
public enum SiteLifecycle {
  DISCOVERED,
  ACTIVE,
  COMPLETED,
  INVALID
}
