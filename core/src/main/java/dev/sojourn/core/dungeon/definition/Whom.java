package dev.sojourn.core.dungeon.definition;

/** Which members an action applies to. */
public enum Whom {
  MEMBERS,
  /** The player who fired the script, or all the members if no single player did. */
  PLAYER
}
