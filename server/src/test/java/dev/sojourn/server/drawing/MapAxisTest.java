package dev.sojourn.server.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.server.drawing.MapAxis.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

class MapAxisTest {
  private final MapAxis cut = new MapAxis(List.of(new Span(-100, 100), new Span(5010, 5030)), 2);

  @Test
  void whatIsCutOutLeavesOnlyAGutter() {
    assertThat(cut.pixel(0)).isEqualTo(200);
    assertThat(cut.pixel(2000)).isNaN();
    assertThat(cut.pixel(5010)).isEqualTo(400 + MapAxis.GUTTER);
    assertThat(cut.length()).isEqualTo(440 + MapAxis.GUTTER);
  }

  @Test
  void ticksAreRoundAndEverySpanHasOne() {
    assertThat(cut.ticks(90)).containsExactly(-100, -50, 0, 50, 100, 5010);
  }

  @Test
  void textInAnotherScriptStillTakesRoom() {
    assertThat(MapTextStyle.BODY.widthOf("世界"))
        .isPositive()
        .isEqualTo(MapTextStyle.BODY.widthOf("??"));
    assertThat(MapTextStyle.BODY.widthOf("Höhle")).isEqualTo(MapTextStyle.BODY.widthOf("Hohle"));
  }
}
