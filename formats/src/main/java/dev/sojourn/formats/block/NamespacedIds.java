package dev.sojourn.formats.block;

/**
 * The game's {@code namespace:path} ids. Sojourn holds them as strings, always with a namespace.
 */
public final class NamespacedIds {
  private static final String VANILLA = "minecraft:";

  private NamespacedIds() {}

  /** Adds {@code minecraft:} to an id that has no namespace. */
  public static String withNamespace(String id) {
    return id.indexOf(':') < 0 ? VANILLA + id : id;
  }

  /** Drops {@code minecraft:}, and keeps any other namespace. */
  public static String withoutDefaultNamespace(String id) {
    return id.startsWith(VANILLA) ? id.substring(VANILLA.length()) : id;
  }

  /** What follows the namespace. */
  public static String path(String id) {
    return id.substring(id.indexOf(':') + 1);
  }
}
