package dev.sojourn.server.boot;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;

/**
 * Turns Ctrl-C, SIGTERM and a closed terminal into a request to stop. A shutdown hook could not
 * exit with 0, and would race the hooks of the libraries that the last save needs.
 */
final class StopSignalHandler {
  private static final List<String> NAMES =
      System.getProperty("os.name").startsWith("Windows")
          ? List.of("INT", "TERM")
          : List.of("INT", "TERM", "HUP");

  private StopSignalHandler() {}

  /** The JDK supports {@code sun.misc.Signal}, but its compiler warns of any direct use. */
  static void onStop(Runnable stop) {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
      Object handler =
          Proxy.newProxyInstance(
              StopSignalHandler.class.getClassLoader(),
              new Class<?>[] {handlerType},
              (_, _, _) -> {
                stop.run();
                return null;
              });
      for (String name : NAMES) {
        signal
            .getMethod("handle", signal, handlerType)
            .invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
      }
    } catch (InvocationTargetException refused) {
      throw new IllegalStateException("This JVM keeps signals to itself", refused.getCause());
    } catch (ReflectiveOperationException missing) {
      throw new IllegalStateException("This JVM lacks the module jdk.unsupported", missing);
    }
  }
}
