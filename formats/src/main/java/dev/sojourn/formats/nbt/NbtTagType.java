package dev.sojourn.formats.nbt;

/** The byte that says what kind of value follows. */
public final class NbtTagType {
  public static final int END = 0;
  public static final int BYTE = 1;
  public static final int SHORT = 2;
  public static final int INT = 3;
  public static final int LONG = 4;
  public static final int FLOAT = 5;
  public static final int DOUBLE = 6;
  public static final int BYTE_ARRAY = 7;
  public static final int STRING = 8;
  public static final int LIST = 9;
  public static final int COMPOUND = 10;
  public static final int INT_ARRAY = 11;
  public static final int LONG_ARRAY = 12;

  private NbtTagType() {}
}
