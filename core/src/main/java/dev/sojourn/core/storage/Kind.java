package dev.sojourn.core.storage;

import java.util.function.Function;

/**
 * A kind of record, and its stored form. Both are promised to users: changing either takes a
 * migration.
 *
 * @param decode throws any {@link RuntimeException} for a body that it cannot read
 */
public record Kind<T>(String name, Function<T, Blob> encode, Function<Blob, T> decode) {
  /** A Java record stored as JSON, with every component present and no other. */
  public static <T> Kind<T> json(String name, Class<T> type) {
    return new Kind<>(name, Json::write, body -> Json.read(body, type));
  }
}
