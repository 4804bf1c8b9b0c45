/**
 * What an author's commands need of the server: packs read as it reads them, and the game's own
 * blocks. Nothing here runs on a tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.authoring;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
