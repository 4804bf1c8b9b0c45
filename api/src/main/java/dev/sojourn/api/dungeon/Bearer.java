package dev.sojourn.api.dungeon;

import java.util.List;

/** The member who holds the powerup whose hook is running. */
public interface Bearer extends Ally {
  /** Of this powerup, from 1. */
  int level();

  /** The other living members of the run within that distance. */
  List<Ally> alliesWithin(double distance);
}
