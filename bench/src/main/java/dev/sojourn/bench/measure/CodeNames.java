package dev.sojourn.bench.measure;

import java.util.Arrays;

/**
 * Checks the names by which a benchmark finds code in a profile or a heap histogram. A name that
 * matched nothing would measure zero, and so meet its target.
 */
public final class CodeNames {
  private CodeNames() {}

  /** The name of a class that is not public, if there is such a class. */
  public static String type(String name) {
    try {
      return Class.forName(name, false, CodeNames.class.getClassLoader()).getName();
    } catch (ClassNotFoundException missing) {
      throw new IllegalStateException("A benchmark looks for the missing class " + name, missing);
    }
  }

  /** {@code package.Class::method}, if the class declares such a method. */
  public static String method(Class<?> type, String name) {
    String method = type.getName() + "::" + name;
    if (Arrays.stream(type.getDeclaredMethods()).noneMatch(it -> it.getName().equals(name))) {
      throw new IllegalStateException("A benchmark looks for the missing method " + method);
    }
    return method;
  }
}
