/**
 * Commands on Incendo Cloud, which any host can run from a raw command line, with translated
 * errors, help, a rate limit and an audit trail. Handlers and suggestions run on the caller's
 * thread, which for a player is the player's thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.common.command;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
