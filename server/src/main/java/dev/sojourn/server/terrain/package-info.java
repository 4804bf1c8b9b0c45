/**
 * The default world, computed from a seed alone. Safe on any thread.
 *
 * <p>Saved worlds depend on every block that this package and those under it produce. So they take
 * random numbers only from {@code PositionalRandom}, walk only ordered collections, and use no
 * arithmetic that may differ between machines ({@code Math.sin}, {@code pow}, {@code hypot} and the
 * like).
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.terrain;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
