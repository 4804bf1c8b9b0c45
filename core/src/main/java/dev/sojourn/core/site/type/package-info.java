/** The type layer: site types as datapacks define them. Immutable; read off the tick thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.type;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
