package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.LegacyIdUpgrader;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import dev.sojourn.formats.nbt.NbtTagType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;

/** Reads a template's palette, in each form that the game has saved it in. */
final class TemplatePaletteReader {
  private static final int MAX_STATES = 1 << 16;
  private static final Set<String> KEYS = Set.of("", "Name", "Properties", "id", "properties");

  private TemplatePaletteReader() {}

  /** Reads the list at the cursor, and brings its blocks up to date. */
  static List<BlockState> read(NbtCursor nbt, int dataVersion, Consumer<String> unknownKey) {
    int count = nbt.enterList();
    int type = nbt.type();
    if (count > MAX_STATES
        || (count > 0 && type != NbtTagType.STRING && type != NbtTagType.COMPOUND)) {
      throw new MalformedDataException("its palette is not a list of block states");
    }
    List<BlockState> states = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      BlockState saved =
          type == NbtTagType.STRING
              ? BlockState.parse(nbt.readString())
              : state(nbt.readTree(), unknownKey);
      states.add(LegacyIdUpgrader.current(saved, dataVersion));
    }
    return states;
  }

  /** A list that mixes strings with compounds wraps each string under the empty key. */
  private static BlockState state(CompoundBinaryTag entry, Consumer<String> unknownKey) {
    entry.keySet().stream().filter(key -> !KEYS.contains(key)).forEach(unknownKey);
    if (entry.get("") instanceof StringBinaryTag bare) {
      return BlockState.parse(bare.value());
    }
    String id = entry.getString("Name", entry.getString("id"));
    if (id.isEmpty()) {
      throw new MalformedDataException("a palette entry has no name");
    }
    CompoundBinaryTag saved = entry.getCompound("Properties", entry.getCompound("properties"));
    return new BlockState(
        id, saved.keySet().stream().collect(Collectors.toMap(key -> key, saved::getString)));
  }
}
