package dev.sojourn.server.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.engine.addon.AddOnRegistry;
import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.engine.wiring.GameSystems;
import dev.sojourn.formats.document.ConfigProblem;
import dev.sojourn.minestom.registry.MinestomRegistries;
import dev.sojourn.server.boot.ServerConfig;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class PermissionNodeValidatorTest {
  private static final Pattern DECLARED =
      Pattern.compile(
          "(?:Permission\\.(?:everyone|operators)\\(|command\\(\"\\w+\",)\\s*\"([\\w.-]+)\"\\)");

  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource({
    "sojourn.bann, sojourn.ban",
    "-Sojourn.Bakc, sojourn.back",
    "sojurn.kick, sojourn.kick",
    "gamemode, sojourn.gamemode",
    "sojourn.dungon.*, sojourn.dungeon.*",
    "sojourn.rtp, sojourn.rtp.*",
    "sojourn.ban.*, sojourn.ban",
    "-sojourn.rtp.biome.dessert, sojourn.rtp.biome.desert",
    "test.vipp, test.vip"
  })
  void aMisspeltNodeIsNamedWithItsLineAndTheNearestMatch(String rule, String meant)
      throws IOException {
    assertThat(warningsFor(List.of(rule)))
        .singleElement()
        .asString()
        .contains("sojourn.yml:2: warning: access.groups.staff.permissions[0]")
        .endsWith("Did you mean \"" + meant + "\"?");
  }

  @Test
  void aNodeOfOursThatIsLikeNoneIsNamed() throws IOException {
    assertThat(warningsFor(List.of("sojourn.everything-else", "sojourn.operator")))
        .satisfiesExactly(
            first ->
                assertThat(first).contains("\"sojourn.everything-else\" matches no permission"),
            second -> assertThat(second).contains("Use /op"));
  }

  @Test
  void nodesOfRegionsDungeonsBiomesAndOtherProgramsPass() throws IOException {
    Path dungeons = Files.createDirectories(dir.resolve("datapacks/p/data/p/dungeons"));
    try (InputStream barrow =
        getClass().getResourceAsStream("/sojourn/pack/data/sojourn/dungeons/barrow.json")) {
      Files.writeString(
          dungeons.resolve("club.json"),
          JsonMapper.shared()
              .readerForUpdating(JsonMapper.shared().readTree(barrow))
              .readValue("{\"requirements\": {\"permission\": \"sojourn.Club\"}}")
              .toString());
    }
    String rules =
        "* -sojourn.* sojourn.rtp.bypass.* test.vip test.* sojourn.club sojourn.rtp.biome.plains"
            + " sojourn.rtp.biome.highlands.salt_flat essentials.fly";

    assertThat(warningsFor(List.of(rules.split(" ")))).isEmpty();
  }

  @Test
  void everyNodeInTheSourcesIsKnown() throws IOException {
    List<String> nodes = new ArrayList<>();
    for (String module :
        List.of(
            "common",
            "gameplay",
            "rtp",
            "sites",
            "dungeons",
            "authoring",
            "minestom",
            "engine",
            "runtime",
            "server")) {
      try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          DECLARED.matcher(Files.readString(file)).results().forEach(at -> nodes.add(at.group(1)));
        }
      }
    }

    assertThat(nodes).contains("sojourn.ban", "sojourn.rtp.use");
    assertThat(warningsFor(nodes)).as("nodes to add to PermissionNodes").isEmpty();
  }

  private List<String> warningsFor(List<String> rules) throws IOException {
    Files.writeString(
        dir.resolve("sojourn.yml"),
        """
        rtp: {regions: {club: {shape: {radius: 512}, permission: test.vip}}}
        access: {groups: {staff: {permissions: ["%s"]}}}
        """
            .formatted(String.join("\", \"", rules)));
    return ServerConfig.of(
            new ServerFolder(dir),
            Optional.empty(),
            GameSystems.with(AddOnRegistry.none(), new MinestomRegistries()))
        .warnings()
        .stream()
        .map(ConfigProblem::toString)
        .toList();
  }
}
