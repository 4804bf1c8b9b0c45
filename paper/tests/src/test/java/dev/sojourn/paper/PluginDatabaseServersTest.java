package dev.sojourn.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.FlatChunkSource;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.bukkit.World;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The relocated drivers and migrations, on real database servers. */
class PluginDatabaseServersTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"postgresql", "mariadb"})
  void aCooldownFollowsAPlayerToAnotherServer(String kind) throws IOException {
    int port = freePort();
    Path script = Path.of(System.getProperty("sojourn.root"), "scripts", "scratch-database");
    Process database =
        new ProcessBuilder(
                script.toString(), kind, String.valueOf(port), System.getenv("SOJOURN_DB_PASSWORD"))
            .redirectErrorStream(true)
            .start();
    try {
      assertThat(database.inputReader(UTF_8).readLine()).isEqualTo("started");
      String url = "jdbc:%s://127.0.0.1:%d/sojourn".formatted(kind, port);

      assertThat(rtpOnNewServer("one", url)).startsWith("Teleported to");
      assertThat(rtpOnNewServer("two", url)).contains("cooldown");
    } finally {
      database.getOutputStream().close();
      database.onExit().join();
    }
  }

  /** Starts a server, and returns its answer to one player's {@code /rtp}. */
  private String rtpOnNewServer(String name, String url) {
    String config =
        """
        rtp: {cooldown: 1h, regions: {wild: {cache: {hot: 1, cold: 1}}}}
        storage: {url: "%s", user: sojourn, server-name: %s}
        """
            .formatted(url, name);
    try (MockBukkitServer server =
        MockBukkitServer.start(MockServerKind.PAPER, folder.resolve(name))) {
      server.load("world", World.Environment.NORMAL, new FlatChunkSource());
      InstalledPlugin sojourn =
          new InstalledPlugin(server, folder.resolve(name).resolve("Sojourn"));
      try {
        sojourn.write("config.yml", config).start();
        assertThat(sojourn.folder.resolve("sojourn.db")).doesNotExist();
        return sojourn.awaitLoaded(server.join("Ada")).ask("rtp");
      } finally {
        sojourn.close();
      }
    }
  }

  private static int freePort() throws IOException {
    try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      return free.getLocalPort();
    }
  }
}
