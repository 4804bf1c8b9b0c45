package dev.sojourn.common.safety;

/** Why a place is no landing spot. Where several hold, the first of these is given. */
public enum UnsafeCause {
  LAVA,
  /** Water, a plant that lives in it, or a waterlogged block. */
  WATER,
  /** A block that hurts, traps or moves a player, or one that the config lists as dangerous. */
  HAZARD,
  /** The floor would be part of a tree or a huge mushroom. */
  CANOPY,
  /** There is nothing to stand on, or its top is not whole and at full height. */
  NO_FLOOR,
  /** There is no room for the feet or the head. */
  OBSTRUCTED,
  /** The surface was asked for, and ground or fluid lies above. */
  COVERED,
  /** A cave was asked for, and the place is under the sky. */
  EXPOSED,
  /** A place under a roof was asked for, and this one is too low, or on the roof. */
  OUT_OF_RANGE,
  /**
   * The place is safe, but the caller's filter refused it. Only this cause is not about terrain.
   */
  FILTERED
}
