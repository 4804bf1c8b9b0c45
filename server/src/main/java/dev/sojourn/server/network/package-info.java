/**
 * The server's sockets. Minestom speaks the protocol, but its own listener does not expose a
 * connection before it has sent a packet, and so allows no deadline and no cap. Each connection has
 * two virtual threads: one reads and one writes.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.network;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
