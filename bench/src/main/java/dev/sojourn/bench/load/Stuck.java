package dev.sojourn.bench.load;

/** The server failed to do in time something that setting up the load requires. */
final class Stuck extends RuntimeException {
  Stuck(String what) {
    super(what);
  }
}
