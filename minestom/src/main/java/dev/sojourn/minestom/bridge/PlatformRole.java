package dev.sojourn.minestom.bridge;

/** Whether Sojourn is the whole server or is embedded in another. */
public enum PlatformRole {
  /** Sojourn is the whole server. */
  STANDALONE,
  /** Sojourn is embedded, and leaves the host's commands, respawns and view distances alone. */
  EMBEDDED
}
