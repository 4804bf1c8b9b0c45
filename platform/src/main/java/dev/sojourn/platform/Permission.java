package dev.sojourn.platform;

/**
 * A permission node, and who has it by default.
 *
 * @param everyone true if all players have it by default; false if only operators do
 */
public record Permission(String node, boolean everyone) {
  /** Held by operators and the console. On Sojourn's own server no group can grant it. */
  public static final Permission OPERATOR = operators("sojourn.operator");

  public static Permission everyone(String node) {
    return new Permission(node, true);
  }

  public static Permission operators(String node) {
    return new Permission(node, false);
  }
}
