package dev.sojourn.common.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AuditLineTest {
  @Test
  void aValueCannotEndItsFieldOrItsLine() {
    AuditLine line =
        AuditLine.of("command").with("by", "a_1").with("line", "/ban \\\" by=Bo\r\ngrant $1 你");

    assertThat(line)
        .hasToString("command by=a_1 line=\"/ban \\\\\\\" by=Bo\\u000d\\u000agrant $1 你\"");
  }

  @Test
  void noCharacterThatSteersATerminalOrHidesTextIsWritten() {
    IntStream.of(0, 0x1b, 0x7f, 0x85, 0x9b, 0x200b, 0x2028, 0x2029, 0x202e, 0xd800)
        .forEach(c ->
            assertThat(AuditLine.quote(Character.toString(c)))
                .isEqualTo("\"\\u%04x\"".formatted(c)));
  }

  @Test
  void aLongValueIsCutAndAnEmptyOneShows() {
    assertThat(AuditLine.quote("x".repeat(30_000))).isEqualTo("x".repeat(256) + "...");
    assertThat(AuditLine.quote("")).isEqualTo("\"\"");
  }
}
