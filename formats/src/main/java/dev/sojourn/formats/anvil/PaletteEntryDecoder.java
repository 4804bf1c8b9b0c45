package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.LegacyIdUpgrader;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.nbt.ByteSlice;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import dev.sojourn.formats.nbt.NbtTagType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Decodes palette entries. A world repeats a few thousand entries, so each is decoded once and then
 * cached by its bytes.
 */
final class PaletteEntryDecoder<T> {
  /**
   * An entry's nesting depth: the root, its list of sections, a section, a container, its palette.
   */
  static final int DEPTH = 5;

  private static final int MAX_CACHED = 8192;
  private static final int MAX_CACHED_BYTES = 512;

  private final Map<ByteSlice, T> cache = new HashMap<>();
  private final Function<String, T> fromString;
  private final Function<NbtCursor, T> fromCompound;

  private PaletteEntryDecoder(Function<String, T> fromString, Function<NbtCursor, T> fromCompound) {
    this.fromString = fromString;
    this.fromCompound = fromCompound;
  }

  static PaletteEntryDecoder<BlockState> ofBlocks() {
    return new PaletteEntryDecoder<>(
        id -> LegacyIdUpgrader.current(BlockState.of(id)),
        nbt -> LegacyIdUpgrader.current(readState(nbt)));
  }

  static PaletteEntryDecoder<String> ofBiomes() {
    return new PaletteEntryDecoder<>(NamespacedIds::withNamespace, nbt -> readState(nbt).id());
  }

  /** Reads the entry, a string or a compound, between two positions that the cursor has passed. */
  T read(NbtCursor nbt, int type, int start, int end) {
    ByteSlice bytes = nbt.slice(start, end);
    T value = cache.get(bytes);
    if (value == null) {
      nbt.seek(start);
      value =
          type == NbtTagType.STRING ? fromString.apply(nbt.readString()) : fromCompound.apply(nbt);
      remember(bytes, value);
    }
    return value;
  }

  private void remember(ByteSlice bytes, T value) {
    if (cache.size() == MAX_CACHED) {
      cache.clear();
    }
    if (bytes.length() <= MAX_CACHED_BYTES) {
      cache.put(bytes.copy(), value);
    }
  }

  /**
   * Reads {@code {Name, Properties}}, or the later {@code {id, properties}} or {@code {"": id}}.
   */
  private static BlockState readState(NbtCursor nbt) {
    String id = "";
    Map<String, String> properties = new HashMap<>();
    while (nbt.nextField()) {
      String field = nbt.fieldName();
      if (nbt.type() == NbtTagType.STRING
          && (field.equals("Name") || field.equals("id") || field.isEmpty())) {
        id = nbt.readString();
      } else if (nbt.type() == NbtTagType.COMPOUND && field.equalsIgnoreCase("properties")) {
        readProperties(nbt, properties);
      } else {
        nbt.skipField(DEPTH + 1);
      }
    }
    if (id.isEmpty()) {
      throw new MalformedDataException("a palette entry has no name");
    }
    return new BlockState(id, properties);
  }

  private static void readProperties(NbtCursor nbt, Map<String, String> properties) {
    while (nbt.nextField()) {
      if (nbt.type() != NbtTagType.STRING) {
        throw new MalformedDataException("a block's property is not a string");
      }
      properties.put(nbt.fieldName(), nbt.readString());
    }
  }
}
