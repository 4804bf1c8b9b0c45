/**
 * The storage port in SQL. One writer thread does all the talking to the database, and groups
 * whatever commits arrive while it is busy into its next transaction.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.store;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
