package dev.sojourn.paper;

/** The server that a mock stands for. */
enum Kind {
  PAPER,
  FOLIA,
  SPIGOT
}
