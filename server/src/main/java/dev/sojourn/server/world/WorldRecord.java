package dev.sojourn.server.world;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.sojourn.core.storage.Kind;

/** The world that a database belongs to. Every stored position means nothing in another. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(value = WorldRecord.Generated.class, name = "generated"),
  @JsonSubTypes.Type(value = WorldRecord.Imported.class, name = "imported")
})
sealed interface WorldRecord {
  Kind<WorldRecord> KIND = Kind.json("world", WorldRecord.class);

  record Generated(long seed, int generator) implements WorldRecord {}

  /** {@code folder} is where it was first found, to remind an owner which world is meant. */
  record Imported(String identity, String folder, Home home) implements WorldRecord {}
}
