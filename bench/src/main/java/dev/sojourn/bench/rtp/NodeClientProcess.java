package dev.sojourn.bench.rtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.platform.ResourceHandle;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The protocol clients of {@code e2e/bench/rtp-clients.js}. */
final class NodeClientProcess implements ResourceHandle {
  private final Process node;

  /** Returns once all have joined. */
  NodeClientProcess(Path checkout, int port, int clients) throws IOException {
    Path scenarios = checkout.resolve("e2e");
    if (Files.notExists(scenarios.resolve("node_modules"))) {
      throw new InputException("The clients need their packages: run npm ci in " + scenarios + ".");
    }
    node =
        new ProcessBuilder("node", "bench/rtp-clients.js", "" + port, "" + clients)
            .directory(scenarios.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    answer();
  }

  /**
   * Sends a command {@code times} times from the clients in turn. Returns the milliseconds until
   * each arrival chunk was received.
   */
  List<Double> send(String command, int times, int perSecond) throws IOException {
    Writer input = node.outputWriter(UTF_8);
    input.write(command + " " + times + " " + perSecond + "\n");
    input.flush();
    return Arrays.stream(answer().split(" ", -1)).map(Double::valueOf).toList();
  }

  @Override
  public void close() {
    node.destroy();
  }

  private String answer() throws IOException {
    String line = node.inputReader(UTF_8).readLine();
    if (line == null) {
      throw new IOException("The clients stopped");
    }
    return line;
  }
}
