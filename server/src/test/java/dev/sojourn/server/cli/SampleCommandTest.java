package dev.sojourn.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.server.drawing.MapColours;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleCommandTest {
  @TempDir Path dir;

  @BeforeEach
  void configure() throws IOException {
    Files.writeString(
        dir.resolve("sojourn.yml"),
        """
        rtp:
          regions:
            tiny:
              shape: {type: square, center: [-160, 320], radius: 16}
            ring:
              shape: {radius: 2000, min-radius: 1000}
        """);
  }

  @Test
  void theFirstRegionGivesEveryChunkOfItsShapeAndNoOther() {
    CliResult sample = CliResult.of("sample", "--dir", dir, "--count", 200, "--seed", 1);

    assertThat(sample.out()).startsWith("chunk_x,chunk_z\n").hasLineCount(201);
    assertThat(sample.out().lines().skip(1)).containsOnly("-11,19", "-10,19", "-11,20", "-10,20");
  }

  @Test
  void aSeedRepeatsItsPicks() {
    assertThat(ring("--seed", 7).out())
        .isEqualTo(ring("--seed", 7).out())
        .isNotEqualTo(ring("--seed", 8).out());
  }

  @Test
  void thePlotOfARingHasAHole() throws IOException {
    Path png = dir.resolve("ring.png");

    assertThat(ring("--seed", 1, "--map", png).exit()).isZero();

    BufferedImage plot = ImageIO.read(png.toFile());
    assertThat(plot.getRGB(440, 450) & 0xffffff).isEqualTo(MapColours.BLANK);
    assertThat(plot.getRGB(440, 200) & 0xffffff).isNotIn(MapColours.BLANK, MapColours.BACKGROUND);
  }

  @Test
  void anUnknownRegionGetsTheNearestName() {
    CliResult sample = CliResult.of("sample", "--dir", dir, "--count", 1, "--region", "rings");

    assertThat(sample.exit()).isOne();
    assertThat(sample.err()).contains("Did you mean", "ring");
    assertThat(sample.out()).isEmpty();
  }

  private CliResult ring(Object... more) {
    Object[] arguments = {"sample", "--dir", dir, "--region", "ring", "--count", 5000};
    return CliResult.of(Stream.concat(Stream.of(arguments), Stream.of(more)).toArray());
  }
}
