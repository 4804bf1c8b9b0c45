package dev.sojourn.minestom.game;

/** What Sojourn is to the server that it runs in. */
public enum Role {
  /** The whole of it. */
  OWNER,
  /** One part of another's server, whose commands, respawns and view distances it leaves alone. */
  GUEST
}
