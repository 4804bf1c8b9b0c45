package dev.sojourn.api.dungeon;

import java.util.List;
import org.jetbrains.annotations.ApiStatus;

/**
 * The member who holds the powerup whose hook is running. Use it only on the tick thread, within
 * the hook that was given it.
 */
@ApiStatus.NonExtendable
public interface Bearer extends Ally {
  /** Of this powerup, from 1. */
  int level();

  /** The other living members of the run within that distance. */
  List<Ally> alliesWithin(double distance);
}
