package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.block.Renames;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import dev.sojourn.formats.nbt.Slice;
import dev.sojourn.formats.nbt.TagType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Decodes palette entries. A world repeats a few thousand entries, so each is decoded once and then
 * cached by its bytes.
 */
final class PaletteEntries<T> {
  /**
   * An entry's nesting depth: the root, its list of sections, a section, a container, its palette.
   */
  static final int DEPTH = 5;

  private static final int MAX_KNOWN = 8192;
  private static final int MAX_KNOWN_BYTES = 512;

  private final Map<Slice, T> known = new HashMap<>();
  private final Function<String, T> fromString;
  private final Function<NbtCursor, T> fromCompound;

  private PaletteEntries(Function<String, T> fromString, Function<NbtCursor, T> fromCompound) {
    this.fromString = fromString;
    this.fromCompound = fromCompound;
  }

  static PaletteEntries<BlockState> ofBlocks() {
    return new PaletteEntries<>(
        id -> Renames.current(BlockState.of(id)), nbt -> Renames.current(readState(nbt)));
  }

  static PaletteEntries<String> ofBiomes() {
    return new PaletteEntries<>(Ids::full, nbt -> readState(nbt).id());
  }

  /** Reads the entry, a string or a compound, between two positions that the cursor has passed. */
  T read(NbtCursor nbt, int type, int start, int end) {
    Slice bytes = nbt.slice(start, end);
    T value = known.get(bytes);
    if (value == null) {
      nbt.seek(start);
      value = type == TagType.STRING ? fromString.apply(nbt.readString()) : fromCompound.apply(nbt);
      remember(bytes, value);
    }
    return value;
  }

  private void remember(Slice bytes, T value) {
    if (known.size() == MAX_KNOWN) {
      known.clear();
    }
    if (bytes.length() <= MAX_KNOWN_BYTES) {
      known.put(bytes.copy(), value);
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
      if (nbt.type() == TagType.STRING
          && (field.equals("Name") || field.equals("id") || field.isEmpty())) {
        id = nbt.readString();
      } else if (nbt.type() == TagType.COMPOUND && field.equalsIgnoreCase("properties")) {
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
      if (nbt.type() != TagType.STRING) {
        throw new MalformedDataException("a block's property is not a string");
      }
      properties.put(nbt.fieldName(), nbt.readString());
    }
  }
}
