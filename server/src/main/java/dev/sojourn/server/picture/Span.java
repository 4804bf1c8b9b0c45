package dev.sojourn.server.picture;

/** The blocks along one axis from {@code from} up to, and without, {@code to}. */
public record Span(int from, int to) {
  public int length() {
    return to - from;
  }
}
