package dev.sojourn.server.boot;

import dev.sojourn.common.command.CommandRegistry;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.Sender;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs the lines of standard input as commands. Without standard input, as under a service manager,
 * the server carries on with no console.
 */
final class ConsoleInputReader {
  private static final Logger LOG = LoggerFactory.getLogger(ConsoleInputReader.class);

  private ConsoleInputReader() {}

  static void read(InputStream in, Sender console, CommandRegistry commands, Scheduler scheduler) {
    Thread.ofPlatform()
        .daemon()
        .name("console")
        .start(() -> readLines(in, console, commands, scheduler));
  }

  private static void readLines(
      InputStream in, Sender console, CommandRegistry commands, Scheduler scheduler) {
    try (var lines = new BufferedReader(new InputStreamReader(in, Charset.defaultCharset()))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        String command = line;
        // One at a time, so that a flood of input waits in the pipe and not on the heap.
        CompletableFuture.runAsync(() -> commands.execute(console, command), scheduler.global())
            .join();
      }
    } catch (IOException closed) {
      LOG.info("There is no console: {}", closed.getMessage());
    }
  }
}
