package dev.sojourn.common.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * A kind of record: its stored name, its version and its encoding. A kind starts at version 1, and
 * each upgrade adds one. A body names its own version, unless that is 1, and is upgraded whenever
 * it is read. Keep each kind in a static field, where {@code RecordShapesTest} finds it.
 *
 * @param decode throws {@link NewerRecordException} for a body of a later version, and any other
 *     {@link RuntimeException} for one that is damaged
 */
public record RecordKind<T>(
    String name, int version, Function<T, RecordBytes> encode, Function<RecordBytes, T> decode) {
  private static final Pattern BINARY_HEADER = Pattern.compile("@version=(\\d{1,9})\n");

  /**
   * A Java record stored as JSON, with every component present and no other.
   *
   * @param upgrades oldest first; append one for each change to the type, and never edit one
   */
  public static <T> RecordKind<T> json(String name, Class<T> type, JsonUpgrade... upgrades) {
    List<JsonUpgrade> all = List.of(upgrades);
    int version = all.size() + 1;
    return new RecordKind<>(
        name,
        version,
        value -> RecordJson.write(value, version),
        body -> {
          RecordJson.Versioned stored = RecordJson.parse(body);
          JsonNode upgraded = upgrade(name, stored.tree(), stored.version(), all);
          return RecordJson.bind(upgraded, type);
        });
  }

  /** A record with an encoding of its own. Its upgrades are as those of {@link #json}. */
  public static <T> RecordKind<T> binary(
      String name,
      Function<T, byte[]> write,
      Function<byte[], T> read,
      List<UnaryOperator<byte[]>> upgrades) {
    int version = upgrades.size() + 1;
    String header = version == 1 ? "" : "@version=" + version + "\n";
    return new RecordKind<>(
        name,
        version,
        value -> RecordBytes.of(header, write.apply(value), 0),
        body -> {
          byte[] bytes = body.bytes();
          Matcher stored = BINARY_HEADER.matcher(new String(bytes, ISO_8859_1));
          if (!stored.lookingAt()) {
            return read.apply(upgrade(name, bytes, 1, upgrades));
          }
          byte[] rest = Arrays.copyOfRange(bytes, stored.end(), bytes.length);
          return read.apply(upgrade(name, rest, Integer.parseInt(stored.group(1)), upgrades));
        });
  }

  private static <B> B upgrade(
      String name, B body, int version, List<? extends UnaryOperator<B>> upgrades) {
    if (version > upgrades.size() + 1) {
      throw new NewerRecordException(name, version, upgrades.size() + 1);
    }
    B upgraded = body;
    for (UnaryOperator<B> upgrade : upgrades.subList(version - 1, upgrades.size())) {
      upgraded = upgrade.apply(upgraded);
    }
    return upgraded;
  }
}
