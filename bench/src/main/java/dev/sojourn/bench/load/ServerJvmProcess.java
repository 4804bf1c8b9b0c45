package dev.sojourn.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server's process: a JVM with a 2 GB heap and the flight recorder on, and its console. */
final class ServerJvmProcess implements AutoCloseable {
  private static final Pattern LISTENING = Pattern.compile("Listening on [\\d.]+:(\\d+)");
  private static final Pattern LIVE_BYTES = Pattern.compile("Total +\\d+ +(\\d+)");
  private static final Pattern FAULT =
      Pattern.compile("^\\S+ ERROR |^Exception in thread|was put back");
  private static final int TIMEOUT_SECONDS = 120;

  private final Path folder;
  private final Process process;
  private final PrintWriter console;
  private final Thread shutdownHook;
  private final Map<Pattern, CompletableFuture<Integer>> awaited = new ConcurrentHashMap<>();
  private final List<String> faults = new CopyOnWriteArrayList<>();
  private final int port;
  private volatile String lastLine = "";

  /** Returns once it listens. Its output and recordings go to the folder. */
  ServerJvmProcess(Path options, Path folder, List<String> program) throws IOException {
    this.folder = Files.createDirectories(folder);
    List<String> command = new ArrayList<>(List.of(tool("java"), "@" + options));
    command.addAll(TickRecording.options(folder));
    command.addAll(program);
    CompletableFuture<Integer> listening = expect(LISTENING);
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    console = new PrintWriter(process.outputWriter(UTF_8), true);
    shutdownHook = new Thread(process::destroyForcibly);
    Runtime.getRuntime().addShutdownHook(shutdownHook);
    Thread.ofPlatform().daemon().name("server-output").start(this::readOutput);
    port = await("start", listening);
  }

  int port() {
    return port;
  }

  /** The errors that it has logged, and each move that it refused. */
  List<String> faults() {
    return List.copyOf(faults);
  }

  Duration processorTime() {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }

  /** Types a command, and gives the number that each pattern finds in the answer. */
  List<Integer> query(String command, List<Pattern> patterns) {
    List<CompletableFuture<Integer>> answers = patterns.stream().map(this::expect).toList();
    console.println(command);
    return answers.stream().map(answer -> await("answer " + command, answer)).toList();
  }

  /** Pauses the server for a full garbage collection, and returns the live heap size. */
  double liveMegabytes(String when) throws IOException, InterruptedException {
    String histogram = runJcmd("GC.class_histogram");
    Files.writeString(folder.resolve("heap-" + when + ".txt"), histogram);
    Matcher total = LIVE_BYTES.matcher(histogram);
    return total.find() ? Long.parseLong(total.group(1)) / 1e6 : Double.NaN;
  }

  /** Writes the most recent part of the flight recording to a file of that name. */
  Path dump(String name, Duration last) throws IOException, InterruptedException {
    Path file = folder.resolve(name + ".jfr");
    runJcmd("JFR.dump", "name=1", "maxage=" + last.toSeconds() + "s", "filename=\"" + file + "\"");
    return file;
  }

  /** Kills the server without letting it save, since its data is not needed. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
    Runtime.getRuntime().removeShutdownHook(shutdownHook);
  }

  private String runJcmd(String... words) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(tool("jcmd"), Long.toString(process.pid())));
    command.addAll(List.of(words));
    Process jcmd = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(jcmd.getInputStream().readAllBytes(), UTF_8);
    if (jcmd.waitFor() != 0) {
      throw new LoadSetupException("The server did not answer " + words[0] + ": " + output.strip());
    }
    return output;
  }

  private CompletableFuture<Integer> expect(Pattern pattern) {
    CompletableFuture<Integer> number = new CompletableFuture<>();
    awaited.put(pattern, number);
    return number;
  }

  private int await(String what, CompletableFuture<Integer> number) {
    try {
      return number.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
    } catch (CompletionException _) {
      throw new LoadSetupException(
          "The server did not %s. It last said: %s".formatted(what, lastLine));
    }
  }

  private void readOutput() {
    try (BufferedReader output = process.inputReader(UTF_8);
        var log = new PrintWriter(Files.newBufferedWriter(folder.resolve("output.txt")), true)) {
      output.lines().peek(log::println).forEach(this::read);
    } catch (IOException | UncheckedIOException closed) {
      lastLine = closed.toString();
    }
    awaited.values().forEach(number -> number.completeExceptionally(new EOFException()));
  }

  private void read(String line) {
    lastLine = line;
    if (FAULT.matcher(line).find()) {
      faults.add(line);
    }
    awaited.forEach((pattern, number) -> {
      Matcher found = pattern.matcher(line);
      if (found.find()) {
        number.complete(Integer.parseInt(found.group(1).replace(",", "")));
      }
    });
  }

  private static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }
}
