/**
 * What a region asks of a landing spot: safe footing at the right height, a wanted biome, the
 * border, and every verifier's consent. Safe on any thread that owns the chunk in question.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.rtp.spot;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
