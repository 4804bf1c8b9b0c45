/**
 * Sessions come to life: their layouts raised, their members found, and all that shows or drives
 * them ticked. On the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.run;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
