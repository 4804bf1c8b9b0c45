/**
 * The {@code rtp} section of the config, as immutable values, and the add-ons whose names it may
 * use.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.rtp.config;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
