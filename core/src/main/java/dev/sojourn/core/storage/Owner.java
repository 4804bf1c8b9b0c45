package dev.sojourn.core.storage;

import java.util.UUID;

/**
 * Whether a record belongs to a player or to this server. A player's records follow them from
 * server to server; a server's records stay.
 */
public sealed interface Owner {
  Owner SERVER = new ThisServer();

  /** The server that opened the store. */
  record ThisServer() implements Owner {}

  record OfPlayer(UUID id) implements Owner {}
}
