package dev.sojourn.gameplay.encounter;

import java.util.UUID;

/**
 * The loot of a defeated mob. It is to be paid in the commit that stores the mob's defeat.
 *
 * @param player the member who killed it, or else the one who was nearest
 * @param cause tells this drop from the others of its run or site
 */
public record MobLootDrop(UUID player, String lootTable, String cause) {}
