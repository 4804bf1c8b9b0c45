package dev.sojourn.minestom.combat;

import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;

/** The owner's choices about fighting. */
public record CombatRules(
    @Doc("Whether players can hurt one another.") boolean pvp,
    @Doc("Whether the dead keep what they carry.") @Default("true") boolean keepInventory) {
  public static final CombatRules DEFAULT = new CombatRules(false, true);
}
