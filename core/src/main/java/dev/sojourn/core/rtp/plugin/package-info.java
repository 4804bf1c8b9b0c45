/**
 * Random teleport by itself, as a plugin on a server that another program runs: its files, its
 * start, its reloads and its players' records. The global owner, unless a method says otherwise.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.rtp.plugin;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
