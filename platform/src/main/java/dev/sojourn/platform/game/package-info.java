/**
 * The extra ports that sites and dungeons need, such as mobs, inventories and temporary blocks.
 *
 * <p>They exist only on a platform where one thread at a time ticks every chunk and player ({@link
 * dev.sojourn.platform.Scheduler#isRegionised} is false). Call them on the tick unless a method
 * says otherwise. Their events are published there too.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.platform.game;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
