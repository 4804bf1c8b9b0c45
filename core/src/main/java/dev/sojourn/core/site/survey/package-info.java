/** Finding sites: markers, surveys, the compass and clues. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.survey;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
