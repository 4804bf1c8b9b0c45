package dev.sojourn.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.common.storage.NewerRecordException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/**
 * The SQL for the newest version of each kind of record that a database may hold. It lets an older
 * program refuse the database at its start, and not at the first record that it cannot read.
 */
final class RecordVersionTable {
  /** This program's version of each kind, whichever of its systems are in use. */
  private static final Map<String, Integer> KNOWN = readListing();

  private RecordVersionTable() {}

  /**
   * Returns the stored versions. A kind that this program lacks does not matter, since it never
   * touches such records.
   *
   * @throws NewerRecordException if the database may hold a version that this program cannot read
   */
  static Map<String, Integer> requireReadable(Handle database) {
    Map<String, Integer> stored =
        database
            .select("SELECT kind, version FROM sojourn_record_version")
            .map((row, unused) -> Map.entry(row.getString("kind"), row.getInt("version")))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    stored.forEach((kind, version) -> {
      int known = KNOWN.getOrDefault(kind, version);
      if (version > known) {
        throw new NewerRecordException(kind, version, known);
      }
    });
    return stored;
  }

  /** Whether this program writes versions that a readable database has not had yet. */
  static boolean needsRaising(Handle database) {
    Map<String, Integer> stored = requireReadable(database);
    return KNOWN.entrySet().stream()
        .anyMatch(kind -> kind.getValue() > stored.getOrDefault(kind.getKey(), 1));
  }

  static void raise(Handle transaction, SqlDialect dialect) {
    String put =
        "INSERT INTO sojourn_record_version (kind, version) VALUES (?, ?)"
            + dialect.orReplace("kind", "version");
    KNOWN.forEach((kind, version) -> transaction.execute(put, kind, version));
  }

  private static Map<String, Integer> readListing() {
    try (InputStream in =
        RecordVersionTable.class.getResourceAsStream("/sojourn/record-shapes.txt")) {
      return Pattern.compile("(?m)^(\\w+), version (\\d+)$")
          .matcher(new String(Objects.requireNonNull(in).readAllBytes(), UTF_8))
          .results()
          .collect(Collectors.toMap(kind -> kind.group(1), kind -> Integer.valueOf(kind.group(2))));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
