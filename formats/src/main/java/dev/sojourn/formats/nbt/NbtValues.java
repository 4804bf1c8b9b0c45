package dev.sojourn.formats.nbt;

import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.NumberBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import org.jspecify.annotations.Nullable;

/** Checks on the values in a tree of NBT. */
public final class NbtValues {
  private NbtValues() {}

  /** Whether it is absent, zero or empty, or holds only such values: as the game saves "none". */
  public static boolean isBlank(@Nullable BinaryTag value) {
    return switch (value) {
      case null -> true;
      case NumberBinaryTag number -> number.doubleValue() == 0;
      case StringBinaryTag text -> text.value().isEmpty();
      case ListBinaryTag list -> list.stream().allMatch(NbtValues::isBlank);
      case CompoundBinaryTag section ->
          section.keySet().stream().map(section::get).allMatch(NbtValues::isBlank);
      default -> false;
    };
  }
}
