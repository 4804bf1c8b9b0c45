package dev.sojourn.formats.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonYamlParserTest {
  private static Object raw(String name, String text) {
    return ConfigDocument.of(name, text).read(root -> root.raw().required()).value();
  }

  private static String name(ConfigDocument document) {
    return document.read(root -> root.get("name").string().required()).value();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void readsEveryUnicodeEncodingWithOrWithoutAMark(String charset) {
    for (String mark : List.of("", "\uFEFF")) {
      byte[] yaml = (mark + "# é\r\nname: 古墓 é 🙂\r\n").getBytes(Charset.forName(charset));
      byte[] json = (mark + "{\r\n\"name\": \"古墓 é 🙂\"}").getBytes(Charset.forName(charset));
      assertThat(name(ConfigDocument.of("a.yml", yaml))).isEqualTo("古墓 é 🙂");
      assertThat(name(ConfigDocument.of("a.json", json))).isEqualTo("古墓 é 🙂");
    }
  }

  @ParameterizedTest
  @CsvSource({"windows-1252, café", "GBK, 古墓"})
  void aCodePageIsHarmlessInACommentAndNamedInAValue(String charset, String word) {
    Charset legacy = Charset.forName(charset);
    assertThat(name(ConfigDocument.of("a.yml", ("# " + word + "\nname: x").getBytes(legacy))))
        .isEqualTo("x");
    assertThatThrownBy(() -> name(ConfigDocument.of("a.yml", ("\nname: " + word).getBytes(legacy))))
        .hasMessageContainingAll("a.yml:2", "Save the file as UTF-8");
  }

  @Test
  void textFromAMacOrAWebPageIsAsIfTyped() {
    assertThat(name(ConfigDocument.of("a.yml", "name: Cafe\u0301\u00A0Noir")))
        .isEqualTo("Café Noir");
    assertThat(name(ConfigDocument.of("a.json", "{\"name\":\u00A0\"x\"}"))).isEqualTo("x");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.yml", "a.json"})
  void aMarkdownFenceOrAControlCharacterIsRefusedAtItsLine(String file) {
    assertThatThrownBy(() -> ConfigDocument.of(file, "```\n{\"a\": 1}\n```"))
        .hasMessageContainingAll(file + ":1:", "'`'");
    assertThatThrownBy(() -> ConfigDocument.of(file, "{\"a\": 1}\n\u001A"))
        .hasMessageContainingAll(file + ":2:", "character");
  }

  @Test
  void aBlockOfTextHasPlainLineEnds() {
    assertThat(name(ConfigDocument.of("a.yml", "name: |\r\n  a\r\n  b\r\n"))).isEqualTo("a\nb\n");
  }

  @Test
  void aColourCodeThatYamlSwallowsIsNamed() {
    ValueWithWarnings<Object> valueWithWarnings =
        ConfigDocument.of("a.yml", "a: &n 5\nb: *n\nmotd: &6My server\ndone: &aHome\n")
            .read(root -> root.raw().required());

    assertThat(valueWithWarnings.warnings())
        .map(ConfigProblem::toString)
        .satisfiesExactly(
            first -> assertThat(first).contains("a.yml:3", "\"&6My\"", "in quotes"),
            second -> assertThat(second).contains("a.yml:4", "\"&aHome\""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"port：1", "port:1", "port = 1"})
  void aKeyThatIsBadlyJoinedToItsValueIsNamed(String line) {
    for (String rest : List.of("", "\n  motd: x")) {
      assertThatThrownBy(() ->
              ConfigDocument.of("a.yml", "server:\n  " + line + rest)
                  .read(root -> root.get("server").get("port").integer(0, 9).or(0)))
          .hasMessageContaining("If \"port\" is a key, follow it with a plain colon and a space.");
    }
  }

  @Test
  void jsonMayHaveCommentsAndTrailingCommas() {
    assertThat(
            raw(
                "a.json",
                "// a\n{ /* b */ \"a\": [1, 2.5, 3000000000,], # c\n b: 'x', \"c\": true,}"))
        .isEqualTo(Map.of("a", List.of(1, 2.5, 3_000_000_000L), "b", "x", "c", true));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a:\n  b: [1, 2,]",
        "a:\r  b: [1, 2]\r",
        "a:\n\u00A0\u00A0b:\u00A0[1, 2]",
        "---\na: {b: [1, 2],}\n...\n",
        "a:\n  b: [1, 2]\n---\n",
        "\uFEFFa:\r\n  b: [1, 2]\r\n",
        "a:\t\n  b:\t[1,\t2]\t# note\n\t\n"
      })
  void yamlReadsTheSameHoweverItWasSaved(String text) {
    assertThat(raw("a.YAML", text)).isEqualTo(Map.of("a", Map.of("b", List.of(1, 2))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF", " \n", "# nothing yet\n"})
  void anEmptyFileGivesTheDefaults(String text) {
    for (String file : List.of("a.yml", "a.json")) {
      assertThat(
              ConfigDocument.of(file, text).read(root -> root.get("a").integer(0, 9).or(7)).value())
          .isEqualTo(7);
    }
  }

  @Test
  void anEmptyStringIsAValueButAnEmptyPlaceIsNot() {
    assertThat(raw("a.yml", "a: ''\nb:\nc: null\nd: ~\ne: \"null\""))
        .isEqualTo(Map.of("a", "", "e", "null"));
  }

  @Test
  void aliasesAndMergesAreResolved() {
    assertThat(raw("a.yml", "n: &n 5\na: &a {x: *n, y: 2}\nb: {y: 3, <<: *a}\nc: &c [1]\nd: *c"))
        .isEqualTo(
            Map.of(
                "n",
                5,
                "a",
                Map.of("x", 5, "y", 2),
                "b",
                Map.of("x", 5, "y", 3),
                "c",
                List.of(1),
                "d",
                List.of(1)));
  }

  @Test
  void nestingOfSixtyFourIsAllowed() {
    assertThat(raw("a.json", "[".repeat(64) + "]".repeat(64))).isInstanceOf(List.class);
  }

  @Test
  void aFileOfExactlyFourMebibytesIsAllowed() {
    String text = "name: x\n" + "# 45678\n".repeat(ConfigDocument.MAX_BYTES / 8 - 1);
    assertThat(name(ConfigDocument.of("a.yml", text))).isEqualTo("x");
  }

  static Stream<Arguments> refusals() {
    StringBuilder bomb = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 40; i++) {
      bomb.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
    }
    String deep = "[".repeat(40) + "%s" + "]".repeat(40);
    return Stream.of(
        refusal("a.yml", "a:\n\tb: 1", "a.yml:2", "tab"),
        refusal("a.yml", "a: 1\ndeny: [#ocean]\nb: 2", "a.yml:2", "in quotes"),
        refusal("a.yml", "a: 1\n  b: 2", "a.yml:2", "indentation"),
        refusal("a.yml", "a: \"open\nb: 2", "a.yml:2", "starts on line 1"),
        refusal("a.yml", "a: 1\n---\nb: 2", "a.yml:3", "A file holds one"),
        refusal("a.yml", "a: 1\nb: &aGo &bhome", "a.yml:2", "starts with & in quotes"),
        refusal("a.yml", "\r\na: 1\r\nb: %player% left\r\n", "a.yml:3", "starts with % in quotes"),
        refusal("a.yml", "a: &a [*a]", "a.yml:1", "*a refers to no"),
        refusal("a.yml", "a: \u0007", "a.yml", "not valid YAML"),
        refusal("a.yml", bomb.toString(), "a.yml", "Aliases repeat more than"),
        refusal(
            "a.yml",
            "a: &a " + deep.formatted("") + "\nb: " + deep.formatted("*a"),
            "a.yml:2",
            "64 deep"),
        refusal("a.yml", "[".repeat(100_000), "a.yml:1", "64 deep"),
        refusal("a.json", "[".repeat(65) + "]".repeat(65), "a.json:1", "64 deep"),
        refusal("a.json", "{\"a\": 1\n\"b\": 2}", "a.json:2", "comma"),
        refusal("a.json", "{\"a\": [1,\n2", "a.json:2", "ends too soon"),
        refusal("a.json", "{\"a\": [1}", "a.json:1", "expected ']'"),
        refusal("a.json", "{\"a\": NaN}", "a.json:1", "NaN"),
        refusal("a.json", "{\"a\": “b”}", "a.json:1", "curly quotes"),
        refusal("a.json", "1".repeat(5000), "a.json", "far too long"),
        refusal("a.json", "PK\u0003\u0004\0\0", "a.json", "not a text file"),
        refusal("a.json", " ".repeat(ConfigDocument.MAX_BYTES + 1), "a.json", "4 MiB"));
  }

  private static Arguments refusal(String file, String text, String place, String cause) {
    return Arguments.argumentSet(file + ": " + cause, file, text, place, cause);
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void aFileThatCannotBeParsedIsRefusedWithItsPlaceAndCause(
      String file, String text, String place, String cause) {
    assertThatThrownBy(() -> ConfigDocument.of(file, text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(place + ":", cause)
        .hasMessageNotContainingAny("`", "Source:", "\n");
  }

  @Test
  void aMissingFileOrAFolderIsNamed(@TempDir Path folder) {
    assertThatThrownBy(() -> ConfigDocument.open(folder.resolve("a.yml")))
        .hasMessageContainingAll("a.yml", "no such file");
    assertThatThrownBy(() -> ConfigDocument.open(folder)).hasMessageContaining("a folder");
  }
}
