package dev.sojourn.server.monitoring;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers {@code /metrics} and {@code /health} over HTTP, on loopback. */
public final class MetricsHttpServer implements ResourceHandle {
  private static final Logger LOG = LoggerFactory.getLogger(MetricsHttpServer.class);
  private static final String HOST = "127.0.0.1";

  private record Response(int status, String text) {}

  private final HandleGroup parts = new HandleGroup();
  private final HttpServer http;
  private final ServerHealthCheck health;
  private final PrometheusMetrics metrics;

  /**
   * @param snapshot asked only on the tick
   * @param storeAccepts asked on any thread
   * @throws InputException if the port is taken
   */
  public MetricsHttpServer(
      int port,
      Scheduler scheduler,
      Supplier<MetricsSnapshot> snapshot,
      BooleanSupplier storeAccepts,
      LongSupplier nanoTime) {
    try {
      http = HttpServer.create(loopback(port), 0);
    } catch (IOException failure) {
      throw refusal(port, failure);
    }
    health = parts.add(new ServerHealthCheck(scheduler, storeAccepts, nanoTime));
    metrics = parts.add(new PrometheusMetrics(scheduler, snapshot, health));
    parts.add(() -> http.stop(0));
    http.createContext("/", this::serve);
    // A thread each, so that a client that hangs does not make the server look as if it had.
    http.setExecutor(Thread::startVirtualThread);
    http.start();
    LOG.info("Metrics are at http://{}:{}/metrics, and health at /health", HOST, port());
  }

  /** Tries the port, so that a busy one is found before anything is written. */
  public static void requireFree(MetricsSettings settings) {
    if (settings.enabled()) {
      try (ServerSocketChannel trial = ServerSocketChannel.open()) {
        trial.bind(loopback(settings.port()));
      } catch (IOException failure) {
        throw refusal(settings.port(), failure);
      }
    }
  }

  int port() {
    return http.getAddress().getPort();
  }

  @Override
  public void close() {
    parts.close();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
      String path = exchange.getRequestURI().getPath();
      switch (exchange.getRequestMethod()) {
        case "GET" -> send(exchange, answer(path));
        case "HEAD" -> exchange.sendResponseHeaders(answer(path).status(), -1);
        default -> {
          exchange.getResponseHeaders().set("Allow", "GET, HEAD");
          send(exchange, new Response(HTTP_BAD_METHOD, "Use GET.\n"));
        }
      }
    }
  }

  private Response answer(String path) {
    return switch (path) {
      case "/metrics" -> new Response(HTTP_OK, metrics.scrape());
      case "/health" -> healthResponse(health.faults());
      default -> new Response(HTTP_NOT_FOUND, "There are /metrics and /health.\n");
    };
  }

  private static Response healthResponse(List<String> faults) {
    return faults.isEmpty()
        ? new Response(HTTP_OK, "ok\n")
        : new Response(HTTP_UNAVAILABLE, String.join("\n", faults) + "\n");
  }

  private static void send(HttpExchange exchange, Response response) throws IOException {
    byte[] body = response.text().getBytes(StandardCharsets.UTF_8);
    exchange.sendResponseHeaders(response.status(), body.length);
    exchange.getResponseBody().write(body);
  }

  private static InetSocketAddress loopback(int port) {
    return new InetSocketAddress(InetAddress.ofLiteral(HOST), port);
  }

  private static InputException refusal(int port, IOException failure) {
    return new InputException(
        "Cannot serve metrics on %s:%s: %s. Stop whatever uses that port, or choose another metrics.port."
            .formatted(HOST, port, failure.getMessage()),
        failure);
  }
}
