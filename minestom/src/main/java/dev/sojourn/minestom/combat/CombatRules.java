package dev.sojourn.minestom.combat;

/**
 * The owner's choices about fighting.
 *
 * @param pvp whether players can hurt one another
 * @param keepInventory whether the dead keep what they carry, or drop it where they fall
 */
public record CombatRules(boolean pvp, boolean keepInventory) {
  public static final CombatRules DEFAULT = new CombatRules(false, true);
}
