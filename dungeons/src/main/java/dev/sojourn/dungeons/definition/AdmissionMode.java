package dev.sojourn.dungeons.definition;

/** How the players who use one gateway are put into runs. */
public enum AdmissionMode {
  /** All players share one run, in a slot and a layout that the gateway keeps permanently. */
  SHARED,
  /** Each party gets its own run, in a pooled slot and a fresh layout. */
  PARTY
}
