/** Reads NBT in place, and treats all of it as untrusted. A cursor is for one thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.nbt;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
