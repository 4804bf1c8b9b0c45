/**
 * What the planner draws from: structures, pools and aliases. They are immutable and safe on any
 * thread; a reader belongs to the thread that loads the packs.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.jigsaw.pool;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
