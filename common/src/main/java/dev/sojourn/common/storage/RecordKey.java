package dev.sojourn.common.storage;

/**
 * Identifies a stored record.
 *
 * @param kind a {@link RecordKind#name}
 * @param id distinguishes the records of one kind in one scope; at most {@value #MAX_ID} characters
 */
public record RecordKey(RecordScope scope, String kind, String id) {
  public static final int MAX_ID = 512;
  public static final int MAX_KIND = 64;

  public RecordKey {
    if (id.length() > MAX_ID) {
      throw new IllegalArgumentException("The id of a " + kind + " record is too long: " + id);
    }
    // Some databases would always reject these, which would block every later commit.
    if (kind.length() > MAX_KIND || id.codePoints().anyMatch(RecordKey::isUnstorable)) {
      throw new IllegalArgumentException("A " + kind + " record cannot be stored as: " + id);
    }
  }

  private static boolean isUnstorable(int codePoint) {
    return codePoint == 0 || Character.getType(codePoint) == Character.SURROGATE;
  }
}
