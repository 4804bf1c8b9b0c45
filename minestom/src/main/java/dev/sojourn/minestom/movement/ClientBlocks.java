package dev.sojourn.minestom.movement;

/** The blocks as one client has them. */
@FunctionalInterface
interface ClientBlocks {
  BlockPhysics at(int x, int y, int z);
}
