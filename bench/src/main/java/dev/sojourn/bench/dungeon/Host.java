package dev.sojourn.bench.dungeon;

/** A running server that has the dungeon. Minestom allows one at a time. */
interface Host extends AutoCloseable {
  /** Starts a private run for a player. */
  void enter(Visitor visitor);

  /** Sends the player home and ends their run. */
  void leave(Visitor visitor);

  @Override
  void close();
}
