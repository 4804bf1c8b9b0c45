package dev.sojourn.store;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** A throw-away database server on loopback, run by {@code scripts/scratch-database}. */
final class ScratchDatabaseServer implements AutoCloseable {
  static final String USER = "sojourn";
  static final String PASSWORD = "s3cret&p@ss";

  private static final int NOT_INSTALLED = 3;

  private final String kind;
  private final int port;
  private final Process script;
  private int databases;

  /** Skips the tests if that kind is not installed, unless they run in CI. */
  ScratchDatabaseServer(String kind) {
    this.kind = kind;
    try {
      try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
        port = free.getLocalPort();
      }
      Path path = Path.of(System.getProperty("sojourn.root"), "scripts", "scratch-database");
      script =
          new ProcessBuilder(path.toString(), kind, Integer.toString(port), PASSWORD)
              .redirectErrorStream(true)
              .start();
      String answer = script.inputReader(StandardCharsets.UTF_8).readLine();
      if (!"started".equals(answer)) {
        if (script.onExit().join().exitValue() == NOT_INSTALLED) {
          System.err.println("SKIPPED: " + answer);
          abort(answer);
        }
        throw new IllegalStateException(answer);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  int port() {
    return port;
  }

  /** Makes an empty database, and returns its name. */
  String createDatabase(String options) {
    String name = "test" + ++databases;
    try (Handle handle = connect("sojourn")) {
      handle.execute("CREATE DATABASE " + name + " " + options);
    }
    return name;
  }

  DatabaseUrl url(int viaPort, String database) {
    // Without TLS, so that the test's proxy can read the traffic.
    String options =
        kind.equals("postgresql") ? "?sslmode=disable" : "?allowPublicKeyRetrieval=true";
    return DatabaseUrl.parse(
        "jdbc:%s://127.0.0.1:%d/%s%s".formatted(kind, viaPort, database, options));
  }

  DatabaseConnection open(int viaPort, String database) {
    return RemoteDatabase.open(url(viaPort, database), Optional.of(USER), Optional.of(PASSWORD));
  }

  Handle connect(String database) {
    try {
      return Jdbi.open(
          RemoteDatabase.source(url(port, database), Optional.of(USER), Optional.of(PASSWORD)));
    } catch (SQLException failure) {
      throw new IllegalStateException(failure);
    }
  }

  @Override
  public void close() throws IOException {
    script.getOutputStream().close();
    script.onExit().join();
  }
}
