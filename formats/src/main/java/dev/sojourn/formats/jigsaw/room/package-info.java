/** Templates drawn as text. A reader belongs to the thread that loads the packs. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.jigsaw.room;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
