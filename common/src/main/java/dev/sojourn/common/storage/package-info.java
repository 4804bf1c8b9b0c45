/**
 * Durable state. Memory is the authority: game logic changes it on the tick, and describes the
 * change in a {@link dev.sojourn.common.storage.Commit}. Commits reach the disk whole and in order,
 * and one that fails is retried. So the database always holds a state that memory once had, and
 * nothing is ever rolled back. Players are told of a change only once its commit is durable.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.common.storage;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
