/**
 * The rule for where a player can safely stand, and the searches that use it. Rules and finders are
 * safe on any thread, but the caller's thread must be allowed to read the chunk that it passes.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.common.safety;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
