package dev.sojourn.core.storage;

import java.util.UUID;

/** Whose a record is. A player's records follow them from server to server; a server's stay. */
public sealed interface Owner {
  Owner SERVER = new ThisServer();

  /** The server that opened the store. */
  record ThisServer() implements Owner {}

  record OfPlayer(UUID id) implements Owner {}
}
