package dev.sojourn.core.storage;

/** One change to one record. */
public sealed interface Write {
  Key key();

  record Put(Key key, Blob body) implements Write {}

  /** A put that leaves an existing record alone. */
  record PutIfAbsent(Key key, Blob body) implements Write {}

  record Delete(Key key) implements Write {}

  /** Deletes a record that cannot be read, and keeps its body where an operator can find it. */
  record SetAside(Key key, Blob body, String reason) implements Write {}
}
