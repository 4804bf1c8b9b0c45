package dev.sojourn.core.storage;

/**
 * The address of a record.
 *
 * @param kind a {@link Kind#name}
 * @param id tells an owner's records of one kind apart; at most {@value #MAX_ID} characters
 */
public record Key(Owner owner, String kind, String id) {
  public static final int MAX_ID = 512;
  public static final int MAX_KIND = 64;

  public Key {
    if (id.length() > MAX_ID) {
      throw new IllegalArgumentException("The id of a " + kind + " record is too long: " + id);
    }
    // Some database would refuse these for ever, and hold up every commit behind them.
    if (kind.length() > MAX_KIND || id.codePoints().anyMatch(Key::isUnstorable)) {
      throw new IllegalArgumentException("A " + kind + " record cannot be stored as: " + id);
    }
  }

  private static boolean isUnstorable(int codePoint) {
    return codePoint == 0 || Character.getType(codePoint) == Character.SURROGATE;
  }
}
