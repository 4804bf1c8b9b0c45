/** The ledger layer: which ruins are known, and how each one stands. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.ledger;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
