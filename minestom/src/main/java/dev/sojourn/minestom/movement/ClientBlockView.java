package dev.sojourn.minestom.movement;

/** The blocks as one client has them. */
@FunctionalInterface
interface ClientBlockView {
  BlockPhysics at(int x, int y, int z);
}
