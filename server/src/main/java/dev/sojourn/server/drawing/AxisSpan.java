package dev.sojourn.server.drawing;

/** The blocks along one axis from {@code from} up to, and without, {@code to}. */
public record AxisSpan(int from, int to) {
  public int length() {
    return to - from;
  }
}
