package dev.sojourn.formats.nbt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NbtCursorTest {
  private static final String COMPOUND = "0a0000";

  @Test
  void compoundsNestTo512AndNoDeeper() {
    assertThat(cursor(COMPOUND.repeat(512) + "00".repeat(512)).readTree().keySet()).hasSize(1);
    assertThatThrownBy(() -> cursor(COMPOUND.repeat(513) + "00".repeat(513)).readTree())
        .isInstanceOf(MalformedDataException.class)
        .hasMessageContaining("deeper than 512");
  }

  @ParameterizedTest
  @CsvSource({
    "0c0000 7fffffff 00, longer than its data",
    "0b0000 40000000 00, longer than its data",
    "070000 ffffffff 00, longer than its data",
    "090000 0a 7fffffff 00, longer than its data",
    "090000 00 00000001 00, items of no type",
    "080000 ffff 00, ends in the middle",
    "0d0000 00, unknown type 13",
    "080000 0001 ff 00, cannot be read"
  })
  void aFieldThatLiesIsRefused(String field, String reason) {
    assertThatThrownBy(() -> cursor(COMPOUND + field.replace(" ", "")).readTree())
        .isInstanceOf(MalformedDataException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aFewBytesEachDoNotBecomeMillionsOfObjects() {
    byte[] twoMillionCompounds = HexFormat.of().parseHex(COMPOUND + "0900000a00200000");
    byte[] data = Arrays.copyOf(twoMillionCompounds, 3 << 20);

    assertThatThrownBy(() -> new NbtCursor(data, data.length).readTree())
        .isInstanceOf(MalformedDataException.class)
        .hasMessageContaining("more than");
  }

  @Test
  void whatLiesInTheBufferPastTheDataIsNeverRead() {
    byte[] data = HexFormat.of().parseHex(COMPOUND + "00");

    assertThatThrownBy(() -> new NbtCursor(data, data.length - 1).nextField())
        .isInstanceOf(MalformedDataException.class);
  }

  private static NbtCursor cursor(String hex) {
    byte[] data = HexFormat.of().parseHex(hex);
    return new NbtCursor(data, data.length);
  }
}
