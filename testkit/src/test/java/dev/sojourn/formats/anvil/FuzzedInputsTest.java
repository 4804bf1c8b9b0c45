package dev.sojourn.formats.anvil;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FuzzedInputsTest {
  @TempDir Path folder;

  @Test
  void theFuzzerStartsFromSoundChunks() throws IOException {
    try (RegionFuzzer fuzzer = new RegionFuzzer(folder)) {
      for (byte[] seed : FuzzSeeds.all()) {
        assertThat(fuzzer.read(seed)).isEqualTo(new ChunkOutcome.Finished<>(RegionFuzzer.CHUNK));
      }
    }
  }
}
