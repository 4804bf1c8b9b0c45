package dev.sojourn.server.world;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.formats.document.InputException;

/** The world that a database belongs to. Every stored position means nothing in another. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(value = WorldRecord.Generated.class, name = "generated"),
  @JsonSubTypes.Type(value = WorldRecord.Imported.class, name = "imported")
})
sealed interface WorldRecord {
  RecordKind<WorldRecord> KIND = RecordKind.json("world", WorldRecord.class);

  /**
   * Unlike other records this one is never set aside when unreadable, because losing it would
   * change the terrain.
   */
  static WorldRecord decode(RecordBytes stored) {
    try {
      return KIND.decode().apply(stored);
    } catch (RuntimeException unreadable) {
      throw new InputException(
          "The database's record of its world cannot be read. Restore it from a backup.",
          unreadable);
    }
  }

  record Generated(long seed, int generator) implements WorldRecord {}

  /** {@code folder} is where its region files were at the last start. */
  record Imported(String identity, String folder, SpawnArea home) implements WorldRecord {}
}
