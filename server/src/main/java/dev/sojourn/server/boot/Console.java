package dev.sojourn.server.boot;

import dev.sojourn.core.command.Commands;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Sender;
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
final class Console {
  private static final Logger LOG = LoggerFactory.getLogger(Console.class);

  private Console() {}

  static void read(InputStream in, Sender console, Commands commands, Scheduler scheduler) {
    Thread.ofPlatform()
        .daemon()
        .name("console")
        .start(() -> pump(in, console, commands, scheduler));
  }

  private static void pump(InputStream in, Sender console, Commands commands, Scheduler scheduler) {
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
