package dev.sojourn.server.cli;

import dev.sojourn.formats.document.InputException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The benchmarks are not in the jar. {@code ./sojourn} takes this command before it gets here. */
@Command(name = "bench", description = "Runs a benchmark, from a checkout: ./sojourn bench NAME.")
final class BenchCommand implements Runnable {
  @Parameters(paramLabel = "NAME", description = "./sojourn bench --help lists them.")
  List<String> arguments = new ArrayList<>();

  @Override
  public void run() {
    throw new InputException(
        "The benchmarks need a checkout of Sojourn: there, run ./sojourn bench "
            + (arguments.isEmpty() ? "NAME" : String.join(" ", arguments)));
  }
}
