/**
 * The further ports that sites and dungeons are played on: mobs, inventories, scenery.
 *
 * <p>They exist only on a platform where one thread at a time owns every place and player ({@link
 * dev.sojourn.core.platform.Scheduler#ticksApart} is false). Call them on the tick, where their
 * events are published too, unless a method says otherwise.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.stage;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
