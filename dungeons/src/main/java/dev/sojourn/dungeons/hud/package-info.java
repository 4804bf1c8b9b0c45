/**
 * Boss bars, sidebars, toasts and announcements for runs. Nothing here affects play. Runs on the
 * tick thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.hud;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
