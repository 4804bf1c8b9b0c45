package dev.sojourn.server.terrain.ruin;

/** The kinds of ruin, with the room that each one takes, in blocks. */
enum RuinKind {
  SHRINE("sojourn:ruined_shrine", 13, 10),
  DIG("sojourn:ruined_dig", 16, 6),
  HOLD("sojourn:ruined_hold", 18, 14);

  private final String id;
  private final int radius;
  private final int height;

  RuinKind(String id, int radius, int height) {
    this.id = id;
    this.radius = radius;
    this.height = height;
  }

  String id() {
    return id;
  }

  int radius() {
    return radius;
  }

  int height() {
    return height;
  }
}
