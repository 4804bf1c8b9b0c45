/** Finding sites: markers, surveys, the compass and clues. Tick thread only. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.survey;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
