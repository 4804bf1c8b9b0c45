/** Who may join, and who may do what. Any thread may ask; changes are made on the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.access;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
