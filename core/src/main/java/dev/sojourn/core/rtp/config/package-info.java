/**
 * The {@code rtp} section of the config, as immutable values, and the add-ons whose names it may
 * use.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.rtp.config;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
