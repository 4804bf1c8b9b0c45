package dev.sojourn.common.storage;

import java.util.Map;
import java.util.function.Function;

/**
 * A kind of record: its stored name and its encoding. Existing databases depend on both, so
 * changing either needs a migration.
 *
 * @param decode throws any {@link RuntimeException} for a body that it cannot read
 */
public record RecordKind<T>(
    String name, Function<T, RecordBytes> encode, Function<RecordBytes, T> decode) {
  /** A Java record stored as JSON, with every component present and no other. */
  public static <T> RecordKind<T> json(String name, Class<T> type) {
    return new RecordKind<>(name, RecordJson::write, body -> RecordJson.read(body, type));
  }

  /**
   * The same, for a record that has gained components since a release stored it.
   *
   * @param added by JSON pointer, the value of each such component where a stored body lacks it
   */
  public static <T> RecordKind<T> json(String name, Class<T> type, Map<String, Object> added) {
    return new RecordKind<>(
        name,
        RecordJson::write,
        body -> RecordJson.read(RecordJson.withDefaults(body, added), type));
  }
}
