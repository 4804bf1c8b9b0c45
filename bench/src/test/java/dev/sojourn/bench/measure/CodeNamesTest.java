package dev.sojourn.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import org.junit.jupiter.api.Test;

class CodeNamesTest {
  @Test
  void aMissingClassOrMethodIsRefusedByName() {
    assertThat(CodeNames.method(String.class, "strip")).isEqualTo("java.lang.String::strip");
    assertThatIllegalStateException()
        .isThrownBy(() -> CodeNames.method(String.class, "gone"))
        .withMessageContaining("java.lang.String::gone");
    assertThatIllegalStateException()
        .isThrownBy(() -> CodeNames.type("dev.sojourn.Gone"))
        .withMessageContaining("dev.sojourn.Gone");
  }

  /** Each of these classes checks its names as it is initialised. */
  @Test
  void allTheCodeThatBenchmarksNameExists() {
    for (String user :
        List.of(
            "dungeon.PlacementTimeRecorder",
            "dungeon.ServerResourceSnapshot",
            "load.TickSampleCounts")) {
      assertThatCode(() -> Class.forName("dev.sojourn.bench." + user)).doesNotThrowAnyException();
    }
  }
}
