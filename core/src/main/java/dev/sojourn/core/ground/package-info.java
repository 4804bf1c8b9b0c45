/**
 * The one rule for where a player can stand, and searches that use it. Rules and finders are safe
 * on any thread; the chunk that they are given must belong to the caller's.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.ground;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
