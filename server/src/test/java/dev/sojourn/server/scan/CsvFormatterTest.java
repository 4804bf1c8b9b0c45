package dev.sojourn.server.scan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CsvFormatterTest {
  @Test
  void onlyAFieldThatNeedsQuotesGetsThem() {
    assertThat(CsvFormatter.line("minecraft:plains", -3, "a,b", "say \"hi\"", "two\nlines"))
        .isEqualTo("minecraft:plains,-3,\"a,b\",\"say \"\"hi\"\"\",\"two\nlines\"");
  }
}
