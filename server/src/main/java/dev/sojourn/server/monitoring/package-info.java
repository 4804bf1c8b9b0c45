/**
 * Monitoring for the owner: logs, metrics, health and status. The tick publishes readings, and
 * other threads see only those.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.monitoring;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
