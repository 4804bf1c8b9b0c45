/**
 * What an add-on can bring to dungeons, through {@link dev.sojourn.api.dungeon.DungeonExtensions}:
 * powerups, and listeners. All are called on the tick thread, and must not wait. What one throws is
 * logged, and the run goes on.
 */
@NullMarked
package dev.sojourn.api.dungeon;

import org.jspecify.annotations.NullMarked;
