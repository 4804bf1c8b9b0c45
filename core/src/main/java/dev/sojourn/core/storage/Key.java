package dev.sojourn.core.storage;

/**
 * The address of a record.
 *
 * @param kind a {@link Kind#name}
 * @param id tells an owner's records of one kind apart; at most {@value #MAX_ID} characters
 */
public record Key(Owner owner, String kind, String id) {
  public static final int MAX_ID = 512;

  public Key {
    if (id.length() > MAX_ID) {
      throw new IllegalArgumentException("The id of a " + kind + " record is too long: " + id);
    }
  }
}
