package dev.sojourn.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Runs commands, one after another, in a second process that dies if its small heap runs out. */
final class SmallHeapJvm implements AutoCloseable {
  private final Process process;

  SmallHeapJvm(int heapMebibytes) throws IOException {
    process =
        java(heapMebibytes, SmallHeapJvm.class)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
  }

  /** Runs a class's {@code main} in a process of its own, and fails if that does. */
  static void assertPasses(int heapMebibytes, Class<?> check)
      throws IOException, InterruptedException {
    Process own = java(heapMebibytes, check).redirectErrorStream(true).start();
    try {
      // A timeout can interrupt this wait, and not a read. A stack trace fits the pipe.
      int exit = own.waitFor();
      assertThat(exit).as(new String(own.getInputStream().readAllBytes(), UTF_8)).isZero();
    } finally {
      own.destroyForcibly();
    }
  }

  private static ProcessBuilder java(int heapMebibytes, Class<?> main) {
    return new ProcessBuilder(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Xmx" + heapMebibytes + "m",
        "-XX:+ExitOnOutOfMemoryError",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "--enable-native-access=ALL-UNNAMED",
        "-cp",
        System.getProperty("java.class.path"),
        main.getName());
  }

  /** The second process: a line of arguments in, a line of JSON out. */
  static void main() throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintStream out = new PrintStream(System.out, true, UTF_8);
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      out.println(
          JsonMapper.shared().writeValueAsString(CliResult.of((Object[]) line.split("\t", -1))));
    }
  }

  CliResult run(Object... arguments) throws IOException {
    String line = Stream.of(arguments).map(Object::toString).collect(Collectors.joining("\t"));
    process.outputWriter(UTF_8).append(line).append('\n').flush();
    String answer = process.inputReader(UTF_8).readLine();
    if (answer == null || !answer.startsWith("{")) {
      throw new AssertionError("The process died of " + line + ": " + answer);
    }
    return JsonMapper.shared().readValue(answer, CliResult.class);
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
