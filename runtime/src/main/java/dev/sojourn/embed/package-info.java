/**
 * Adds teleport, sites or dungeons to a Minestom server of your own: see {@link
 * dev.sojourn.embed.Sojourn}. Nothing here takes or returns null.
 *
 * <p>This package and {@code dev.sojourn.api} are the only stable API. The other packages on the
 * class path are internal, and change without notice.
 */
@NullMarked
package dev.sojourn.embed;

import org.jspecify.annotations.NullMarked;
