package dev.sojourn.core.dungeon.definition;

/** How the players who use one gateway are put into runs. */
public enum Admission {
  /** All into one, in a slot and a layout that the gateway keeps for good. */
  SHARED,
  /** Each party into its own, in a pooled slot and a fresh layout. */
  PARTY
}
