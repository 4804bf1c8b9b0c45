package dev.sojourn.dungeons.layout;

/** The result of generating a dungeon's layout. */
public sealed interface LayoutResult {
  record Generated(DungeonLayout layout) implements LayoutResult {}

  /** The reason is written for the dungeon's author or the server's owner. */
  record Refused(String reason) implements LayoutResult {}
}
