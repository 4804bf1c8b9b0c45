package dev.sojourn.paper;

import dev.sojourn.common.sim.FlatChunkSource;
import java.nio.file.Path;
import org.bukkit.World;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Installs the built jar on each kind of server. Tests reach it only through Bukkit, as users do.
 */
@ParameterizedClass
@EnumSource(MockServerKind.class)
abstract class PluginTestBase {
  @Parameter MockServerKind kind;
  @TempDir Path folder;
  final FlatChunkSource land = new FlatChunkSource();
  MockBukkitServer server;
  MockBukkitWorld world;
  InstalledPlugin sojourn;

  @BeforeEach
  void install() {
    server = MockBukkitServer.start(kind, folder);
    world = server.load("world", World.Environment.NORMAL, land);
    sojourn = new InstalledPlugin(server, folder.resolve("plugins/Sojourn"));
  }

  @AfterEach
  void stop() {
    try (MockBukkitServer stopping = server) {
      sojourn.close();
    }
  }

  /** Writes a config with no cooldown, and one region named {@code wild} with small queues. */
  InstalledPlugin wild(String keys) {
    return sojourn.write(
        "config.yml",
        "rtp: {cooldown: 0s, regions: {wild: {cache: {hot: 2, cold: 3, backlog: 20}, %s}}}"
            .formatted(keys));
  }

  MockBukkitPlayer join(String name) {
    return sojourn.awaitLoaded(server.join(name));
  }

  MockBukkitPlayer joinAsOperator(String name) {
    MockBukkitPlayer operator = join(name);
    operator.setOp(true);
    return operator;
  }
}
