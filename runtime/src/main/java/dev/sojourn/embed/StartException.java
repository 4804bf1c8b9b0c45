package dev.sojourn.embed;

/**
 * Sojourn cannot start. The message is for the server's owner, and says what to fix. It is thrown
 * on the thread that called {@link Sojourn.Builder#start}.
 */
public final class StartException extends RuntimeException {
  private static final long serialVersionUID = 1;

  StartException(RuntimeException refusal) {
    super(refusal.getMessage(), refusal.getCause());
  }
}
