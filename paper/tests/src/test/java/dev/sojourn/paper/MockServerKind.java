package dev.sojourn.paper;

/** The server that a mock stands for. */
enum MockServerKind {
  PAPER,
  FOLIA,
  SPIGOT
}
