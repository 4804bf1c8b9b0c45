package dev.sojourn.common.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.anvil.ChunkReadResult;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegionFuzzerSeedsTest {
  @TempDir Path folder;

  @Test
  void theFuzzerStartsFromSoundChunks() throws IOException {
    try (RegionFuzzer fuzzer = new RegionFuzzer(folder)) {
      for (byte[] seed : RegionFuzzerSeeds.all()) {
        assertThat(fuzzer.read(seed)).isEqualTo(new ChunkReadResult.Finished<>(RegionFuzzer.CHUNK));
      }
    }
  }
}
