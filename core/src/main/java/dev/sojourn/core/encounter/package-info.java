/**
 * Waves of mobs, for dungeons' hazards and sites' guardians alike. What is owed is the authority,
 * and the mobs in the world are its projection. On the tick of a platform that has a stage.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.encounter;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
