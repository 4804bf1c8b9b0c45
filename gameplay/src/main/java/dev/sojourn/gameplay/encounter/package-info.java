/**
 * Waves of mobs, used by dungeons' hazards and sites' guardians. The stored list of undefeated mobs
 * is authoritative, and the mobs in the world are its projection. Runs on the tick thread of a host
 * that supports mobs.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.gameplay.encounter;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
