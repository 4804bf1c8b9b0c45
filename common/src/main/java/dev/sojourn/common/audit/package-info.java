/** The record of what operators did and what players were given. Any thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.common.audit;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
