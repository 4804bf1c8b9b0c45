package dev.sojourn.core.dungeon.definition;

/** Whom an action is done to. */
public enum Whom {
  MEMBERS,
  /** The one who fired the script; all the members if it was no one player's doing. */
  PLAYER
}
