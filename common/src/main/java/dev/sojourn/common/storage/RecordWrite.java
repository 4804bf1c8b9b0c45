package dev.sojourn.common.storage;

/** One change to one record. */
public sealed interface RecordWrite {
  RecordKey key();

  record Put(RecordKey key, RecordBytes body) implements RecordWrite {}

  /** A put that leaves an existing record alone. */
  record PutIfAbsent(RecordKey key, RecordBytes body) implements RecordWrite {}

  record Delete(RecordKey key) implements RecordWrite {}

  /** Deletes a record that cannot be read, and keeps its body where an operator can find it. */
  record SetAside(RecordKey key, RecordBytes body, String reason) implements RecordWrite {}
}
