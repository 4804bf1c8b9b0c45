package dev.sojourn.bench.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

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

  @Override
  public void close() throws IOException {
    if (Files.exists(scratch)) {
      try (Stream<Path> files = Files.walk(scratch)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
