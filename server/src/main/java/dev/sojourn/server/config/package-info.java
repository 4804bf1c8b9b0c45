/**
 * The {@code server} and {@code play} sections of the config. Reading touches the disk, so it never
 * runs on a tick thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.config;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
