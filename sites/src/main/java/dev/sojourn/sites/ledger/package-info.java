/** The ledger layer: which sites have been surveyed, and the state of each. Tick thread only. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.ledger;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
