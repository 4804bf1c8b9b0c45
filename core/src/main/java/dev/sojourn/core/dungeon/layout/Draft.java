package dev.sojourn.core.dungeon.layout;

/** What came of laying out a dungeon. */
public sealed interface Draft {
  record Drawn(Blueprint blueprint) implements Draft {}

  /** The reason is in words for an author or an owner. */
  record Refused(String reason) implements Draft {}
}
