package dev.sojourn.formats.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigValueTest {
  private static final List<String> KNOWN =
      List.of("minecraft:cave_spider", "a:crypt", "b:crypt", "a:barrow", "rogue_like");

  private static Object read(String type, String yaml) {
    return ConfigDocument.of("a.yml", "v: " + yaml)
        .read(root -> field(type, root.get("v")).required())
        .value();
  }

  private static ConfigValue<?> field(String type, ConfigNode node) {
    return switch (type) {
      case "text" -> node.string();
      case "bool" -> node.bool();
      case "int" -> node.integer(-5, Integer.MAX_VALUE);
      case "even" -> node.integer(0, 9).check(n -> n % 2 == 0, "must be even");
      case "long" -> ScalarBinder.read(node, new BoundKey("", long.class, List.of()));
      case "decimal" -> node.decimal(0.1, Double.POSITIVE_INFINITY);
      case "clamped" -> node.clampedDecimal(0.5, 64);
      case "duration" -> node.duration();
      case "id" -> node.id();
      case "name" -> node.oneOf(KNOWN);
      case "pos" -> node.blockPos().map(at -> at.x() + "/" + at.y() + "/" + at.z());
      default -> throw new AssertionError(type);
    };
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          text | 1.20 | 1.20
          text | 007 | 007
          text | 0x1F | 0x1F
          text | no | no
          text | True | True
          bool | Yes | true
          bool | "OFF" | false
          int | " 12 " | 12
          int | +250_000 | 250000
          int | 010 | 10
          int | 1e3 | 1000
          int | −５ | -5
          long | -9223372036854775807 | -9223372036854775807
          decimal | .1 | 0.1
          clamped | 0 | 0.5
          duration | 0 | PT0S
          duration | 1H30m | PT1H30M
          duration | 1.5 minutes 20t | PT1M31S
          duration | 250ms | PT0.25S
          id | Cave Spider | minecraft:cave_spider
          id | Mine:crypt/Hall | mine:crypt/hall
          name | Cave Spider | minecraft:cave_spider
          name | ｃａｖｅ　ｓｐｉｄｅｒ | minecraft:cave_spider
          name | barrow | a:barrow
          name | Rogue-Like | rogue_like
          name | minecraft:rogue_like | rogue_like
          pos | [1, "2", -3] | 1/2/-3
          pos | {X: 1, y: 2, z: -3} | 1/2/-3
          pos | 1, 2 -3 | 1/2/-3
          """)
  void aValueIsReadAsItWasMeant(String type, String typed, String value) {
    assertThat(read(type, typed)).hasToString(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          text | [a] | Expected text, but found a list.
          bool | maybe | "maybe" is neither true nor false.
          int | 1.5 | "1.5" is not a whole number.
          int | 1,000 | Write it without commas
          int | -6 | it must be at least -5.
          int | 4294967297 | it must be at most 2147483647.
          even | 3 | "3" must be even.
          decimal | .inf | ".inf" is not a number.
          decimal | 1e999 | out of range
          duration | 30 | Give a number and a unit
          duration | -5s | not a duration
          duration | 5s later | not a duration
          duration | 1,5h | not a duration
          duration | 999999999999d | longer than 100 years
          id | a:../../b | is not an id
          id | ..:b | is not an id
          id | a:/etc | is not an id
          name | crypt | Did you mean "a:crypt"?
          name | b:barrow | Did you mean "a:barrow"?
          name | cave_spidre | Did you mean "minecraft:cave_spider"?
          pos | [1, 2] | Expected 3 numbers, [x, y, z], but found 2.
          pos | {x: 1, y: 2} | v.z: This is missing.
          """)
  void aBadValueGivesOneErrorThatSaysWhy(String type, String typed, String reason) {
    assertThatThrownBy(() -> read(type, typed))
        .isInstanceOfSatisfying(InputException.class, e -> assertThat(e.problems()).hasSize(1))
        .hasMessageContainingAll("a.yml:1: error: v", reason);
  }
}
