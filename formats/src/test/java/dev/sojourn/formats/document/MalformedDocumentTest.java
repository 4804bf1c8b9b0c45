package dev.sojourn.formats.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MalformedDocumentTest {
  @Provide
  Arbitrary<String> fragments() {
    return Arbitraries.of(
            "a: ",
            "b",
            "\n",
            "  ",
            "\t",
            "- ",
            "[",
            "]",
            "{",
            "}",
            ",",
            ":",
            "\"",
            "'",
            "\\",
            "\\u",
            "\\UFFFFFFFF",
            "#",
            "&x ",
            "*x",
            "<<: ",
            "? ",
            "|",
            ">9",
            "---",
            "...",
            "%YAML 9.9",
            "!!int ",
            "!!binary ",
            "!!bool ",
            "!!float ",
            "!x ",
            "0x",
            "1",
            "-",
            ".",
            "e",
            "_",
            "null",
            "/*",
            "🙂",
            "\uD83D",
            "\u0085",
            "\u2028")
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }

  @Property(tries = 2000, seed = "1")
  void anyTextIsReadOrRefusedWithAProblem(@ForAll("fragments") String text) {
    for (String file : List.of("a.yml", "a.json")) {
      Throwable thrown =
          catchThrowable(() -> ConfigDocument.of(file, text).read(root -> root.raw().optional()));
      if (thrown != null) {
        assertThat(thrown)
            .isInstanceOfSatisfying(
                InputException.class, e -> assertThat(e.problems()).isNotEmpty());
      }
    }
  }
}
