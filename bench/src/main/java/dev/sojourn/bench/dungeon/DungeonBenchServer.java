package dev.sojourn.bench.dungeon;

/** A running server that has the dungeon. Minestom allows one at a time. */
interface DungeonBenchServer extends AutoCloseable {
  /** Starts a private run for a player. */
  void enter(InProcessClient client);

  /** Sends the player home and ends their run. */
  void leave(InProcessClient client);

  @Override
  void close();
}
