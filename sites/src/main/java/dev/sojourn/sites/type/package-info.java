/** The type layer: site types as datapacks define them. Immutable; read off the tick thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.type;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
