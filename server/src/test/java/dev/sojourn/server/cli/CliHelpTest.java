package dev.sojourn.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Set;
import net.minestom.server.MinecraftServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.Model.CommandSpec;

class CliHelpTest {
  private static final String EXIT_CODES = "(?s)Exit codes:\\R +0 +\\S.*\\R +1 +\\S.*\\R +2 +\\S";

  static Set<String> commands() {
    return Main.commandLine().getSubcommands().keySet();
  }

  @Test
  void theFirstHelpListsEveryCommand() {
    CliResult help = CliResult.of("--help");

    assertThat(help.exit()).isZero();
    assertThat(help.out()).containsPattern(EXIT_CODES);
    assertThat(commands())
        .isNotEmpty()
        .allSatisfy(name -> assertThat(help.out()).containsPattern("(?m)^  " + name + " +\\S"));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandsHelpExplainsEachArgumentAndTheExitCodes(String name) {
    CommandSpec command = Main.commandLine().getSubcommands().get(name).getCommandSpec();
    CliResult help = CliResult.of(name, "--help");

    assertThat(help.exit()).isZero();
    assertThat(help.err()).isEmpty();
    assertThat(help.out()).startsWith("Usage: sojourn " + name).containsPattern(EXIT_CODES);
    assertThat(command.usageMessage().description())
        .isNotEqualTo(command.parent().usageMessage().description());
    assertThat(command.args())
        .allSatisfy(argument -> {
          assertThat(argument.description()).as(argument.toString()).isNotEmpty();
          assertThat(help.out()).containsIgnoringWhitespaces(argument.description());
        });
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandTellsTheVersion(String name) {
    CliResult version = CliResult.of(name, "--version");

    assertThat(version).isEqualTo(CliResult.of("--version"));
    assertThat(version.exit()).isZero();
    assertThat(version.out()).contains(MinecraftServer.VERSION_NAME).doesNotContain("null");
  }

  @ParameterizedTest
  @MethodSource("commands")
  void anUnknownOptionIsAWrongCall(String name) {
    CliResult refused = CliResult.of(name, "--no-such-option");

    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err()).contains("Usage: sojourn " + name);
  }

  @Test
  void soIsNoCommandOrAnUnknownOne() {
    assertThat(CliResult.of().exit()).isEqualTo(2);
    CliResult typo = CliResult.of("valdate");
    assertThat(typo.exit()).isEqualTo(2);
    assertThat(typo.err()).contains("sojourn validate");
  }

  @Test
  void aProblemInTheInputIsOneLine(@TempDir Path dir) {
    CliResult refused = CliResult.of("validate", dir.resolve("absent"));

    assertThat(refused.exit()).isOne();
    assertThat(refused.err()).contains("absent").hasLineCount(1);
  }
}
