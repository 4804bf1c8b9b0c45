package dev.sojourn.gameplay.action;

/** Which members an action applies to. */
public enum ActionRecipients {
  MEMBERS,
  /** The player who fired the script, or all the members if no single player did. */
  PLAYER
}
