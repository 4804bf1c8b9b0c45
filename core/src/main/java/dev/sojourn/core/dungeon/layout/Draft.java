package dev.sojourn.core.dungeon.layout;

/** The result of generating a dungeon's layout. */
public sealed interface Draft {
  record Drawn(Blueprint blueprint) implements Draft {}

  /** The reason is written for the dungeon's author or the server's owner. */
  record Refused(String reason) implements Draft {}
}
