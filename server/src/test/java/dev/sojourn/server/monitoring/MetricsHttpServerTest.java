package dev.sojourn.server.monitoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.common.sim.SimPlatform;
import dev.sojourn.common.sim.SimServer;
import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class MetricsHttpServerTest {
  private final SimPlatform platform = new SimServer().platform;
  private final AtomicLong nanos = new AtomicLong();
  private final AtomicBoolean storeAccepts = new AtomicBoolean(true);
  private final List<Thread> counters = new CopyOnWriteArrayList<>();

  @AutoClose private final MetricsHttpServer metricsHttpServer = on(0);

  private MetricsHttpServer on(int port) {
    return new MetricsHttpServer(
        port, platform.scheduler(), this::snapshot, storeAccepts::get, nanos::get);
  }

  private MetricsSnapshot snapshot() {
    counters.add(Thread.currentThread());
    return new MetricsSnapshot(1, 2, 3, 4, 5, 6, 7);
  }

  private Socket connect() throws IOException {
    Socket socket = new Socket(InetAddress.ofLiteral("127.0.0.1"), metricsHttpServer.port());
    socket.setSoTimeout(60_000);
    return socket;
  }

  private String ask(String request) throws IOException {
    try (Socket socket = connect()) {
      socket
          .getOutputStream()
          .write((request + " HTTP/1.0\r\n\r\n").getBytes(StandardCharsets.UTF_8));
      return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Test
  void aScrapeShowsWhatTheTickCountedAndCountsNothingItself() throws IOException {
    platform.scheduler().reportTicksOf(Duration.ofMillis(40));
    platform.tick(20);

    assertThat(ask("GET /metrics").lines())
        .contains(
            "sojourn_players 1.0",
            "sojourn_chunks_loaded 2.0",
            "sojourn_tickets 3.0",
            "sojourn_teleports_total 4.0",
            "sojourn_sites_active 5.0",
            "sojourn_runs_active 6.0",
            "sojourn_store_up 1.0",
            "sojourn_tick_seconds_bucket{le=\"0.035\"} 0",
            "sojourn_tick_seconds_bucket{le=\"0.05\"} 20");
    assertThat(counters).containsExactly(Thread.currentThread());
  }

  @Test
  void healthIsBadWhileTheTickStallsOrTheStoreFails() throws IOException {
    nanos.set(ServerHealthCheck.STALL.toNanos() - 1);
    assertThat(ask("GET /health")).startsWith("HTTP/1.1 200").endsWith("\r\nok\n");

    nanos.incrementAndGet();
    assertThat(ask("GET /health")).startsWith("HTTP/1.1 503").endsWith("\r\ntick: none for 10 s\n");
    assertThat(ask("GET /metrics").lines()).contains("sojourn_tick_age_seconds 10.0");

    platform.tick();
    assertThat(ask("HEAD /health")).startsWith("HTTP/1.1 200");

    storeAccepts.set(false);
    assertThat(ask("GET /health")).startsWith("HTTP/1.1 503").contains("store: ");
  }

  @Test
  void aClientThatHangsHoldsUpNoOther() throws IOException {
    try (Socket stuck = connect()) {
      stuck.getOutputStream().write('G');
      assertThat(ask("GET /health")).startsWith("HTTP/1.1 200");
    }
  }

  @Test
  void nothingElseIsServed() throws IOException {
    assertThat(ask("GET /metrics/../sojourn.yml")).startsWith("HTTP/1.1 404");
    assertThat(ask("DELETE /metrics")).startsWith("HTTP/1.1 405");
  }

  @Test
  void aBusyPortIsNamedWithTheWayOut() {
    assertThatThrownBy(() -> on(metricsHttpServer.port()))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("127.0.0.1:" + metricsHttpServer.port(), "metrics.port");
  }
}
