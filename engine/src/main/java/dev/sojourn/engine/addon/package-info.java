/**
 * Finding add-ons and letting them register, before any config is read. On the thread that starts
 * or stops Sojourn.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.engine.addon;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
