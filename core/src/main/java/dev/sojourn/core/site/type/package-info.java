/** The type layer: what datapacks say of a kind of site. Immutable; read off the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.type;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
