package dev.sojourn.common.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTextSanitizerTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "\n",
        "\r\n",
        "\u0085",
        "\u2028",
        "\u001b",
        "\t",
        "    ",
        " \u3000\u00a0 ",
        "  §  "
      })
  void whateverCouldBeginALineBecomesOneSpace(String gap) {
    assertThat(PlayerTextSanitizer.oneLine(gap + "hi" + gap + "[Server]" + gap))
        .isEqualTo("hi [Server]");
  }

  @Test
  void formattingIsTakenOut() {
    assertThat(PlayerTextSanitizer.oneLine("§§5 a\u202eb")).isEqualTo("5 ab");
  }

  @ParameterizedTest
  @ValueSource(strings = {"<red>100% {player} \\n &a", "你好\u3000世界", "👩\u200d🚀", "می\u200cروم"})
  void ordinaryTextIsLeftAlone(String text) {
    assertThat(PlayerTextSanitizer.oneLine(text)).isEqualTo(text);
  }

  @Test
  void aNameIsOneVisibleWord() {
    assertThat(List.of("Ada_1", ".Bedrock", "小明", "a".repeat(16)))
        .allMatch(PlayerTextSanitizer::isName);
    assertThat(List.of("", "a b", "a\n", "§cAda", "Ada\u200b", "a".repeat(17)))
        .noneMatch(PlayerTextSanitizer::isName);
  }
}
