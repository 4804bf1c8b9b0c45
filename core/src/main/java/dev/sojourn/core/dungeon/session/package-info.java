/**
 * The one authority on dungeon runs: who is in which, where it stands and how far it has come.
 * Sessions are immutable values; {@link dev.sojourn.core.dungeon.session.Sessions} holds the
 * current ones, and is used on the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.session;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
