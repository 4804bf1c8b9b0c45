/**
 * Field events on the ruins of a world. A survey writes the ledger, activation makes a runtime,
 * pressure and objectives advance it, feedback shows it and recovery ends it. On the tick of a
 * platform that has a stage.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
