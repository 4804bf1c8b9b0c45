/**
 * What a region requires of a landing spot: safe ground at the right height, an allowed biome, a
 * place inside the border, and no verifier's veto. Safe on any thread that may read the chunk in
 * question.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.rtp.spot;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
