package dev.sojourn.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The offline commands, with the example add-on installed in a server's folder. */
class AddOnsOptionTest {
  private static final Path ROOT = Path.of(System.getProperty("sojourn.root"));
  private static final Path EXAMPLE = ROOT.resolve("examples/addon");
  private static final Path PACK = EXAMPLE.resolve("datapack");

  @TempDir static Path server;
  @TempDir static Path classes;

  @BeforeAll
  static void install() throws IOException {
    Path sources = EXAMPLE.resolve("src/main/java");
    run(
        "javac",
        "-cp",
        ROOT.resolve("api/target/classes"),
        "-sourcepath",
        sources,
        "-d",
        classes,
        sources.resolve("example/ExampleAddOn.java"));
    Path jar = Files.createDirectory(server.resolve("addons")).resolve("example.jar");
    run("jar", "cf", jar, "-C", classes, ".", "-C", EXAMPLE.resolve("src/main/resources"), ".");
    run(
        "jar",
        "cfM",
        Files.createDirectory(server.resolve("datapacks")).resolve("example.zip"),
        "-C",
        PACK,
        ".");
    Files.writeString(
        server.resolve("sojourn.yml"),
        "rtp: {regions: {roads: {shape: {type: cross, radius: 700}}}}");
  }

  @Test
  void aServersFilesAreReadWithItsAddOns() {
    Path pack = server.resolve("datapacks/example.zip");
    assertThat(
            List.of(
                CliResult.of("validate", server),
                CliResult.of("validate", server.resolve("sojourn.yml")),
                CliResult.of("validate", pack),
                CliResult.of("sample", "--dir", server, "--count", 1),
                CliResult.of("plan", "--pack", pack, "--dungeon", "example:trial", "--seed", 1)))
        .allSatisfy(cliResult -> assertThat(cliResult.exit()).as(cliResult.toString()).isZero());
  }

  @Test
  void aPackElsewhereNeedsToBeToldOfThem() {
    assertThat(CliResult.of("validate", PACK).err()).contains("example:springheel");
    CliResult told =
        CliResult.of(
            "simulate",
            "--pack",
            PACK,
            "--addons",
            server.resolve("addons"),
            "--seeds",
            2,
            "example:trial");
    assertThat(told.exit()).as(told.toString()).isZero();
  }

  @Test
  void aBrokenJarIsReportedUnlessItCameInsideADatapack(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("sojourn.yml"), "");
    Files.writeString(Files.createDirectory(folder.resolve("addons")).resolve("half.jar"), "PK");
    CliResult refused = CliResult.of("validate", folder);
    assertThat(refused.exit()).isOne();
    assertThat(refused.err()).contains("half.jar").hasLineCount(1);

    Files.copy(PACK.resolve("pack.mcmeta"), folder.resolve("pack.mcmeta"));
    assertThat(CliResult.of("validate", folder).exit()).isZero();
  }

  private static void run(String tool, Object... arguments) {
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }
}
