package dev.sojourn.dungeons.definition;

/**
 * The grid on which a dungeon's slots are placed in the dungeon world. Both values are in blocks.
 *
 * @param spacing between the origins of neighbouring slots
 * @param baseY the height of an origin
 */
public record SlotGrid(int spacing, int baseY) {
  /** How far a slot extends from its origin, so that neighbours touch and never overlap. */
  public int reach() {
    return spacing / 2;
  }
}
