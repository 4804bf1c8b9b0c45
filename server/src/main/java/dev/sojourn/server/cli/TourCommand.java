package dev.sojourn.server.cli;

import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.document.InputException;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "tour",
    description = {
      "Has a real client play a teleport, a site and a dungeon, and say what it sees.",
      "It starts a throw-away server, and needs a checkout and Node.js 20 or newer."
    })
final class TourCommand implements Callable<Integer> {
  @Option(
      names = "--world",
      paramLabel = "FOLDER",
      description = "The world to play on. Default: a generated world.")
  Optional<Path> world = Optional.empty();

  @Option(
      names = "--slow-link",
      description = "Plays over a link that delays everything by 300 to 400 ms each way.")
  boolean slowLink;

  @Override
  public Integer call() throws InterruptedException, URISyntaxException {
    world.ifPresent(WorldFolder::open);
    Path jar = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path scenarios = jar.resolveSibling("../../e2e").normalize();
    if (Files.notExists(scenarios.resolve("tour.js"))) {
      throw new InputException("The tour runs from a checkout of Sojourn: use ./sojourn tour.");
    }
    install(scenarios);
    List<String> node = new ArrayList<>(List.of("node", "tour.js"));
    world.ifPresent(folder -> node.add("--world=" + folder.toAbsolutePath()));
    if (slowLink) {
      node.add("--slow-link");
    }
    ProcessBuilder tour = new ProcessBuilder(node).directory(scenarios.toFile()).inheritIO();
    tour.environment().put("JAVA_HOME", System.getProperty("java.home"));
    tour.environment().put("SOJOURN_JAR", jar.toString());
    return run(tour);
  }

  private static void install(Path scenarios) throws InterruptedException {
    File installed = scenarios.resolve("node_modules/.package-lock.json").toFile();
    if (installed.lastModified()
        >= scenarios.resolve("package-lock.json").toFile().lastModified()) {
      return;
    }
    System.err.println("Installing the client's npm packages...");
    ProcessBuilder npm =
        new ProcessBuilder("npm", "ci", "--loglevel=error")
            .directory(scenarios.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    if (run(npm) != 0) {
      throw new InputException("npm could not install the client's packages.");
    }
  }

  /** Runs a program and waits for it. It is killed if this process exits first. */
  private static int run(ProcessBuilder program) throws InterruptedException {
    try {
      Process process = program.start();
      Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
      return process.waitFor();
    } catch (IOException missing) {
      throw new InputException(
          "The tour needs Node.js 20 or newer, and cannot run "
              + program.command().getFirst()
              + ". Install it from https://nodejs.org.",
          missing);
    }
  }
}
