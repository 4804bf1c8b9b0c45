package dev.sojourn.formats.anvil;

import java.util.function.Function;

/**
 * The result of reading one chunk from a region file. Only a finished chunk says anything about the
 * terrain: after any other result the terrain is unknown, not unsafe.
 *
 * @param <T> what the caller takes from a finished chunk
 */
public sealed interface ChunkReadResult<T> {
  record Finished<T>(T value) implements ChunkReadResult<T> {}

  record Absent<T>() implements ChunkReadResult<T> {}

  /** The game has begun to generate it. */
  record Unfinished<T>() implements ChunkReadResult<T> {}

  /** It was last saved before 1.18. A chunk from before 1.9 has data version 0. */
  record TooOld<T>(int dataVersion) implements ChunkReadResult<T> {
    public static final String ADVICE =
        "To upgrade, open a copy of the world in Minecraft 1.18 or newer with Optimize World"
            + " (on a server, --forceUpgrade).";
  }

  /** It cannot be read. The reason is a clause, such as "its compressed data is corrupt". */
  record Damaged<T>(String reason) implements ChunkReadResult<T> {}

  /** Converts the value of a finished chunk. Any other result stays the same. */
  default <R> ChunkReadResult<R> map(Function<? super T, R> change) {
    return switch (this) {
      case Finished<T>(T value) -> new Finished<>(change.apply(value));
      case Absent<T>() -> new Absent<>();
      case Unfinished<T>() -> new Unfinished<>();
      case TooOld<T>(int dataVersion) -> new TooOld<>(dataVersion);
      case Damaged<T>(String reason) -> new Damaged<>(reason);
    };
  }
}
