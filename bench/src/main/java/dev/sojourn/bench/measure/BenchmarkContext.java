package dev.sojourn.bench.measure;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.server.backup.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine;

/**
 * A benchmark's folders and arguments.
 *
 * @param scratch an empty folder, which closing deletes
 * @param arguments what follows its name on the command line
 */
public record BenchmarkContext(Path checkout, Path scratch, List<String> arguments)
    implements AutoCloseable {
  public static BenchmarkContext open(Path checkout, List<String> arguments) throws IOException {
    return new BenchmarkContext(
        checkout, Files.createTempDirectory("sojourn-bench"), List.copyOf(arguments));
  }

  /** Real worlds and packs, which may be absent and are never written. */
  public Path sharedData() {
    return checkout.resolve("../shared/data").normalize();
  }

  /** Tells the user, on standard error, what is taking the time. */
  public void progress(String doing) {
    System.err.println(doing + "...");
  }

  /** Reads the arguments into a picocli command, or else throws an exception that has its usage. */
  public <T> T parse(T options, Predicate<T> isValid, String whyInvalid) {
    CommandLine line = new CommandLine(options).setCaseInsensitiveEnumValuesAllowed(true);
    try {
      line.parseArgs(arguments.toArray(String[]::new));
      if (!isValid.test(options)) {
        throw new CommandLine.ParameterException(line, whyInvalid);
      }
      return options;
    } catch (CommandLine.ParameterException e) {
      throw new InputException(e.getMessage() + "\n" + line.getUsageMessage().strip(), e);
    }
  }

  /** Starts a script of {@code e2e/bench}, which is killed if this process exits first. */
  public Process startClients(String script, Object... parameters) throws IOException {
    Path e2e = checkout.resolve("e2e");
    if (Files.notExists(e2e.resolve("node_modules"))) {
      throw new InputException("The clients need their packages: run npm ci in " + e2e + ".");
    }
    ProcessBuilder clients = new ProcessBuilder("node", "bench/" + script).directory(e2e.toFile());
    Stream.of(parameters).map(String::valueOf).forEach(clients.command()::add);
    clients.redirectError(ProcessBuilder.Redirect.INHERIT);
    clients.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process node = clients.start();
    Runtime.getRuntime().addShutdownHook(new Thread(node::destroy));
    return node;
  }

  @Override
  public void close() throws IOException {
    FileTrees.delete(scratch);
  }
}
