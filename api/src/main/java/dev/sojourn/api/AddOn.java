package dev.sojourn.api;

/**
 * The entry point of an add-on. A jar in the server's {@code addons} folder names its class, which
 * needs a public constructor without parameters, in {@code
 * META-INF/services/dev.sojourn.api.AddOn}.
 *
 * <p>Both methods are called on the thread that starts or stops Sojourn, and may wait. The commands
 * that only check files, such as {@code validate}, call them too. During them and the constructor,
 * the thread's context class loader is the add-on's own.
 */
@FunctionalInterface
public interface AddOn {
  /**
   * Called once, before the config and the packs are read. What it registers outlasts a reload. If
   * it throws, Sojourn does not start: it must not run without a claims add-on's veto.
   */
  void register(Registrar sojourn);

  /** Called once after the systems have stopped, unless {@link #register} threw. */
  default void stop() {}
}
