package dev.sojourn.bench.dungeon;

/** A running server that has the dungeon. Minestom allows one at a time. */
interface Host extends AutoCloseable {
  /** Asks for a run of its own for a player. */
  void enter(Visitor visitor);

  /** Sends them home, and ends it. */
  void leave(Visitor visitor);

  @Override
  void close();
}
