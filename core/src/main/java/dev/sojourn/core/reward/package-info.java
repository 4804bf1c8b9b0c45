/**
 * What players earn: granted once, and kept until it fits. On the tick of a platform that has a
 * stage.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.reward;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
