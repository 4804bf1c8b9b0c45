/**
 * The ports that every platform implements, and the values that cross them.
 *
 * <p>A tick thread <em>owns</em> a place, a player, or the global state. On Minestom one thread
 * owns all three at a time; on Folia they tick apart. Each method names the owner that may call it,
 * and {@link dev.sojourn.core.platform.Scheduler} leads from one to another.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.platform;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
