/**
 * Random teleport alone, as a plugin on a host server: its files, its start, its reloads and its
 * players' records. Global thread only, unless a method says otherwise.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.rtp.plugin;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
