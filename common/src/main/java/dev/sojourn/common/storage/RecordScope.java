package dev.sojourn.common.storage;

import java.util.UUID;

/**
 * Whether a record belongs to a player or to this server. A player's records follow them from
 * server to server; a server's records stay.
 */
public sealed interface RecordScope {
  RecordScope SERVER = new ThisServer();

  /** The server that opened the store. */
  record ThisServer() implements RecordScope {}

  record OfPlayer(UUID id) implements RecordScope {}
}
