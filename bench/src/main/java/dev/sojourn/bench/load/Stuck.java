package dev.sojourn.bench.load;

/** The server did not do, in good time, something that the load needs. */
final class Stuck extends RuntimeException {
  Stuck(String what) {
    super(what);
  }
}
