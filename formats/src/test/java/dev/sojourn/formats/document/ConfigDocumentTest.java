package dev.sojourn.formats.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ConfigDocumentTest {
  private enum Vertical {
    SURFACE,
    ROOFED
  }

  private record Region(int minRadius, int radius, Vertical vertical, List<String> deny) {
    Region {
      if (minRadius >= radius) {
        throw new IllegalArgumentException("min-radius must be less than radius.");
      }
    }

    static Region read(ConfigNode node) {
      return new Region(
          node.get("min-radius").integer(0, 250_000).or(16),
          node.get("radius").integer(1, 250_000).required(),
          node.get("vertical").oneOf(Vertical.class).or(Vertical.SURFACE),
          node.get("deny").list(biome -> biome.idOrTag().required()).or(List.of()));
    }
  }

  private record Config(Duration cooldown, Map<String, Region> regions) {
    static Config read(ConfigNode root) {
      return new Config(
          root.get("cooldown").duration().or(Duration.ZERO),
          root.get("regions").map((name, region) -> Region.read(region)).or(new TreeMap<>()));
    }
  }

  private static List<String> problems(String yaml, Function<ConfigNode, ?> reader) {
    return catchThrowableOfType(
            InputException.class, () -> ConfigDocument.of("a.yml", yaml).read(reader))
        .problems()
        .stream()
        .map(ConfigProblem::toString)
        .toList();
  }

  @Test
  void keysMayBeSpelledLooselyAndKeepTheirOrder() {
    Config config =
        ConfigDocument.of(
                "a.yml",
                """
                $schema: x
                Cooldown: 1m
                regions:
                  _comment: mine
                  wild: {Min_Radius: "5", radius: 100.0, deny: "#Ocean"}
                  Deep: {minRadius: 1, radius: 9, vertical: ROOFED}
                """)
            .read(Config::read)
            .value();

    assertThat(config.cooldown()).hasMinutes(1);
    assertThat(config.regions())
        .containsExactly(
            Map.entry("wild", new Region(5, 100, Vertical.SURFACE, List.of("#minecraft:ocean"))),
            Map.entry("Deep", new Region(1, 9, Vertical.ROOFED, List.of())));
  }

  @Test
  void everyMistakeComesAtOnceInTheOrderOfTheFile() {
    assertThat(
            problems(
                """
                cooldwon: 5s
                regions:
                  a:
                    radius: 300000
                  b:
                    radius: 99
                    vertical: rofed
                    deny:
                      - plains
                      - {x: 1}
                  c:
                    vertical: surface
                  d: {radius: 5}
                  e: 7
                """,
                Config::read))
        .containsExactly(
            "a.yml:1: error: cooldwon: Unknown key \"cooldwon\". Did you mean \"cooldown\"? Allowed: cooldown, regions.",
            "a.yml:4: error: regions.a.radius: 300000 is out of range: it must be from 1 to 250000.",
            "a.yml:7: error: regions.b.vertical: \"rofed\" is not known. Did you mean \"roofed\"? Allowed: roofed, surface.",
            "a.yml:10: error: regions.b.deny[1]: Expected an id or a #tag, but found a section.",
            "a.yml:11: error: regions.c.radius: This is missing. Expected a whole number.",
            "a.yml:13: error: regions.d: min-radius must be less than radius.",
            "a.yml:14: error: regions.e: Expected a section of keys and values, but found \"7\".");
  }

  @Test
  void aMisspeltRequiredKeyStillGetsItsSuggestion() {
    assertThat(problems("regions:\n  a:\n    raduis: 99", Config::read))
        .anyMatch(problem -> problem.contains("Did you mean \"radius\"?"));
  }

  @Test
  void aRepeatedKeyIsAnErrorInEitherSpelling() {
    assertThat(problems("cooldown: 1s\ncooldown: 2s\nCOOLDOWN: 3s", Config::read))
        .containsExactly(
            "a.yml:2: error: cooldown: This key is also given on line 1. Keep one of them.",
            "a.yml:3: error: COOLDOWN: This key is also given on line 2. Keep one of them.");
  }

  @Test
  void aForeignFormatMayHaveUnknownKeysAndItsLastRepeatWins() {
    ConfigDocument document =
        ConfigDocument.of("a.json", "{\"x\": 0, \"a\": {\"y\": 0, \"n\": 1, \"n\": 2}}");
    assertThat(
            document
                .read(root -> root.skipKeyChecks().get("a").get("n").integer(0, 9).required())
                .value())
        .isEqualTo(2);
  }

  @Test
  void allowingOtherKeysCoversOneSectionOnly() {
    assertThat(
            problems(
                "x: 1\na: {y: 2}", root -> root.allowOtherKeys().get("a").get("b").bool().or(true)))
        .singleElement()
        .asString()
        .contains("a.y");
  }

  @Test
  void oneSectionCanBeReadInSeveralPlaces() {
    ConfigDocument document = ConfigDocument.of("a.yml", "rtp: {a: 1, b: 2}");
    assertThat(document.root().get("rtp").get("a").integer(0, 9).required()).isEqualTo(1);
    assertThat(document.root().get("rtp").get("b").integer(0, 9).required()).isEqualTo(2);
    assertThat(document.finish()).isEmpty();
  }

  @Test
  void aClampedNumberIsAWarning() {
    ValueWithWarnings<Integer> valueWithWarnings =
        ConfigDocument.of("a.json", "{\n\"n\": 1e30}")
            .read(root -> root.get("n").clampedInteger(1, 64).or(1));
    assertThat(valueWithWarnings.value()).isEqualTo(64);
    assertThat(valueWithWarnings.warnings())
        .map(ConfigProblem::toString)
        .containsExactly(
            "a.json:2: warning: n: 1E+30 is out of range: it must be from 1 to 64. Using 64.");
  }

  @Test
  void aTagThatYamlTakesForACommentIsPointedOut() {
    assertThat(
            ConfigDocument.of("a.yml", "radius: 99 #big\ndeny: #ocean\nvertical: roofed")
                .read(Region::read)
                .warnings())
        .singleElement()
        .asString()
        .startsWith("a.yml:2: warning: #ocean is read as a comment");
  }

  @Test
  void aValueWithNoStandInEndsInTheProblemsSoFar() {
    ConfigNode root = ConfigDocument.of("a.yml", "a: x").root();
    assertThatThrownBy(() -> root.get("a").oneOf(Map.of()).required())
        .isInstanceOf(InputException.class)
        .hasMessage("a.yml:1: error: a: \"x\" is not known.");
  }

  @Test
  void aFaultInAReaderIsNotBlamedOnTheFile() {
    assertThatIllegalStateException()
        .isThrownBy(() ->
            ConfigDocument.of("a.yml", "")
                .read(root -> {
                  throw new IllegalStateException();
                }));
  }

  @Test
  void aFloodOfProblemsIsCutShort() {
    assertThat(problems("[" + "x,".repeat(999) + "]", root -> root.list(ConfigNode::bool)))
        .hasSize(201)
        .endsWith("a.yml: error: 799 more problems are not shown.");
    assertThat(problems("[" + "x,".repeat(5000) + "]", root -> root.list(ConfigNode::bool)))
        .hasSize(201)
        .endsWith("a.yml: error: At least 800 more problems are not shown.");
  }
}
