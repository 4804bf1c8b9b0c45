package dev.sojourn.bench.load;

/** The server failed to do in time something that setting up the load requires. */
final class LoadSetupException extends RuntimeException {
  LoadSetupException(String what) {
    super(what);
  }
}
