package dev.sojourn.common.safety;

/** How a block collides with a player who stands in it, on it or under it. */
enum BlockSolidity {
  /** Nothing to bump into. */
  FREE,
  /** Ground with a whole top at full height. */
  FLOOR,
  /** Part of a tree or a huge mushroom: in the way and no floor, but fine overhead. */
  CANOPY,
  /** What lies on or grows from other blocks: in the way and no floor, but fine overhead. */
  LITTER,
  /** Everything else, unknown blocks included: in the way, no floor, and ground when overhead. */
  OBSTACLE
}
