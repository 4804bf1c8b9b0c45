package dev.sojourn.server.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class AxisTest {
  private final Axis cut = new Axis(List.of(new Span(-100, 100), new Span(5010, 5030)), 2);

  @Test
  void whatIsCutOutLeavesOnlyAGutter() {
    assertThat(cut.pixel(0)).isEqualTo(200);
    assertThat(cut.pixel(2000)).isNaN();
    assertThat(cut.pixel(5010)).isEqualTo(400 + Axis.GUTTER);
    assertThat(cut.length()).isEqualTo(440 + Axis.GUTTER);
  }

  @Test
  void ticksAreRoundAndEverySpanHasOne() {
    assertThat(cut.ticks(90)).containsExactly(-100, -50, 0, 50, 100, 5010);
  }

  @Test
  void textInAnotherScriptStillTakesRoom() {
    assertThat(Type.BODY.widthOf("世界")).isPositive().isEqualTo(Type.BODY.widthOf("??"));
    assertThat(Type.BODY.widthOf("Höhle")).isEqualTo(Type.BODY.widthOf("Hohle"));
  }
}
