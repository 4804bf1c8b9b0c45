package dev.sojourn.formats.nbt;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import net.kyori.adventure.nbt.BinaryTagTypes;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * A position in NBT bytes, which moves over them without allocating. The caller steps through a
 * compound with {@link #nextField}, and reads or skips each value. Any method throws {@link
 * MalformedDataException} rather than leave the data or nest too deep.
 */
public final class NbtCursor {
  /** The most that one chunk or file may unpack to. */
  public static final int MAX_BYTES = 64 << 20;

  public static final int MAX_DEPTH = 512;

  /**
   * One stored byte can become an object of a hundred bytes, so the number of tags is limited too.
   */
  private static final int MAX_TREE_TAGS = 1 << 20;

  /** A string called {@code Name}, and the high byte of a length under 256. */
  private static final long SHORT_NAME_FIELD = 0x08_0004_4e616d65_00L;

  private static final VarHandle CHARS =
      MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.BIG_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  private final byte[] data;
  private final int end;
  private int position;
  private int type;
  private int nameAt;
  private int nameLength;
  private int tagsSkipped;
  private int tagsInTrees;

  /** A cursor before the first field of the root compound in {@code data[0, length)}. */
  public NbtCursor(byte[] data, int length) {
    this.data = data;
    this.end = length;
    if (!nextField() || type != NbtTagType.COMPOUND) {
      throw new MalformedDataException("its data is not NBT");
    }
  }

  public int position() {
    return position;
  }

  /** Goes back to a position that this cursor gave. */
  public void seek(int earlier) {
    position = earlier;
  }

  /** Moves to the value of the compound's next field, or past its end if there is none. */
  public boolean nextField() {
    type = data[advance(1)];
    if (type == NbtTagType.END) {
      return false;
    }
    nameLength = readLength();
    nameAt = advance(nameLength);
    return true;
  }

  /** The {@link NbtTagType} of the field just reached, or of the items of the list just entered. */
  public int type() {
    return type;
  }

  public boolean isField(AsciiLiteral name, int ofType) {
    return type == ofType && name.isAt(data, nameAt, nameLength);
  }

  /** Whether the field has this name and is a byte or an int: writers differ on small numbers. */
  public boolean isNumber(AsciiLiteral name) {
    return (type == NbtTagType.INT || type == NbtTagType.BYTE)
        && name.isAt(data, nameAt, nameLength);
  }

  public String fieldName() {
    return new String(data, nameAt, nameLength, StandardCharsets.UTF_8);
  }

  /** Reads a field for which {@link #isNumber} holds. */
  public int readNumber() {
    return type == NbtTagType.BYTE ? data[advance(1)] : (int) INTS.get(data, advance(4));
  }

  /** Reads an id or a similar simple string. For text that players wrote, use {@link #readTree}. */
  public String readString() {
    int length = readLength();
    return new String(data, advance(length), length, StandardCharsets.UTF_8);
  }

  /** Reads a string, and says whether it is one of the two. */
  public boolean readIsEither(AsciiLiteral one, AsciiLiteral other) {
    int length = readLength();
    int from = advance(length);
    return one.isAt(data, from, length) || other.isAt(data, from, length);
  }

  /** Moves to a list's first item, and gives the number of items. */
  public int enterList() {
    type = data[advance(1)];
    int count = readCount(1);
    if (count > 0 && type == NbtTagType.END) {
      throw new MalformedDataException("a list has items of no type");
    }
    return count;
  }

  /** Moves past a long array and gives its length. Its longs end at the new position. */
  public int skipLongs() {
    int count = readCount(Long.BYTES);
    position += count * Long.BYTES;
    return count;
  }

  /** The long at a position that this cursor has passed. */
  public long longAt(int passed) {
    return (long) LONGS.get(data, passed);
  }

  /** Moves past the current field's value, which lies inside {@code depth} compounds and lists. */
  public void skipField(int depth) {
    skip(type, depth);
  }

  /** Moves past a value of the given type, which lies inside {@code depth} compounds and lists. */
  public void skip(int valueType, int depth) {
    tagsSkipped++;
    switch (valueType) {
      case NbtTagType.BYTE -> advance(1);
      case NbtTagType.SHORT -> advance(2);
      case NbtTagType.INT, NbtTagType.FLOAT -> advance(4);
      case NbtTagType.LONG, NbtTagType.DOUBLE -> advance(8);
      case NbtTagType.STRING -> advance(readLength());
      case NbtTagType.BYTE_ARRAY -> advance(readCount(1));
      case NbtTagType.INT_ARRAY -> advance(readCount(Integer.BYTES) * Integer.BYTES);
      case NbtTagType.LONG_ARRAY -> skipLongs();
      case NbtTagType.LIST -> skipItems(enterList(), deeper(depth));
      case NbtTagType.COMPOUND -> skipCompound(deeper(depth));
      default -> throw new MalformedDataException("it has a tag of unknown type " + valueType);
    }
  }

  /** Moves past the items of the list just entered, which lie {@code depth} deep. */
  public void skipItems(int count, int depth) {
    int itemType = type;
    if (itemType == NbtTagType.COMPOUND) {
      tagsSkipped += count;
      for (int item = 0; item < count; item++) {
        skipCompound(deeper(depth));
      }
    } else {
      for (int item = 0; item < count; item++) {
        skip(itemType, depth);
      }
    }
  }

  /** Moves past the next bytes, if they are the same as those between two earlier positions. */
  public boolean skipIfSameAs(int from, int to) {
    int past = position + to - from;
    boolean isSame = past <= end && Arrays.equals(data, position, past, data, from, to);
    if (isSame) {
      position = past;
    }
    return isSame;
  }

  /** Reads the compound here as a tree, once a walk has shown that it is safe to build. */
  public CompoundBinaryTag readTree() {
    int from = position;
    tagsSkipped = 0;
    skip(NbtTagType.COMPOUND, 0);
    if (tagsSkipped > MAX_TREE_TAGS - tagsInTrees) {
      throw new MalformedDataException("it has more than " + MAX_TREE_TAGS + " tags");
    }
    tagsInTrees += tagsSkipped;
    try {
      return BinaryTagTypes.COMPOUND.read(
          new DataInputStream(new ByteArrayInputStream(data, from, position - from)));
    } catch (IOException | IllegalArgumentException e) {
      throw new MalformedDataException("a tag cannot be read (" + e.getMessage() + ")");
    }
  }

  /** The bytes between two positions that this cursor has passed. They are shared with it. */
  public ByteSlice slice(int from, int to) {
    return new ByteSlice(data, from, to);
  }

  private void skipCompound(int depth) {
    position = pastCompound(position, depth);
  }

  /** Most of a chunk's fields pass through here, so the position stays in a register. */
  private int pastCompound(int from, int depth) {
    int at = from;
    while (at < end) {
      // Testing for a palette's commonest field first lets the CPU run ahead of its two lengths.
      if (at <= end - Long.BYTES && longAt(at) == SHORT_NAME_FIELD) {
        at = pastString(at + Long.BYTES - 1);
        tagsSkipped++;
        continue;
      }
      int fieldType = data[at++];
      if (fieldType == NbtTagType.END) {
        return at;
      }
      at = pastString(at);
      // Nearly all are the strings and compounds of palettes, or the numbers of scheduled ticks.
      if (fieldType == NbtTagType.STRING) {
        at = pastString(at);
      } else if (fieldType == NbtTagType.COMPOUND) {
        at = pastCompound(at, deeper(depth));
      } else if (fieldType == NbtTagType.INT) {
        at += Integer.BYTES;
      } else {
        position = at;
        skip(fieldType, depth);
        at = position;
        continue;
      }
      tagsSkipped++;
    }
    throw endsEarly();
  }

  /**
   * The position after a string. It may be past the end of the data, which the next step detects.
   */
  private int pastString(int at) {
    if (at > end - Character.BYTES) {
      throw endsEarly();
    }
    return at + Character.BYTES + (char) CHARS.get(data, at);
  }

  private static MalformedDataException endsEarly() {
    return new MalformedDataException("its data ends in the middle of a tag");
  }

  private static int deeper(int depth) {
    if (depth >= MAX_DEPTH) {
      throw new MalformedDataException("its tags nest deeper than " + MAX_DEPTH);
    }
    return depth + 1;
  }

  private int readLength() {
    return (char) CHARS.get(data, advance(2));
  }

  /** Reads a number of items, for each of which at least {@code width} bytes must remain. */
  private int readCount(int width) {
    int count = (int) INTS.get(data, advance(4));
    if (count < 0 || (long) count * width > end - position) {
      throw new MalformedDataException("a list or array is longer than its data");
    }
    return count;
  }

  /** Moves on, and gives the position from before. */
  private int advance(int bytes) {
    int from = position;
    if (bytes > end - from) {
      throw endsEarly();
    }
    position = from + bytes;
    return from;
  }
}
