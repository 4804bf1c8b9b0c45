package dev.sojourn.platform;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Continues after a future on a chosen thread, with its failure handled. The engine never blocks on
 * a future, and always uses this instead.
 */
public final class FutureCallbacks {
  private FutureCallbacks() {}

  /** Calls {@code onValue} or {@code onFailure} on {@code executor} once the future is done. */
  @SuppressWarnings("FutureReturnValueIgnored") // The stage only hands over to the executor.
  public static <T extends @Nullable Object> void then(
      CompletableFuture<T> future,
      Executor executor,
      Consumer<T> onValue,
      Consumer<Throwable> onFailure) {
    future.whenComplete((value, failure) ->
        executor.execute(
            failure == null
                ? () -> onValue.accept(value)
                : () -> onFailure.accept(unwrap(failure))));
  }

  private static Throwable unwrap(Throwable failure) {
    Throwable cause = failure.getCause();
    return failure instanceof CompletionException && cause != null ? cause : failure;
  }
}
