package dev.sojourn.paper;

import dev.sojourn.testkit.sim.FlatLand;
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
@EnumSource(Kind.class)
abstract class Journey {
  @Parameter Kind kind;
  @TempDir Path folder;
  final FlatLand land = new FlatLand();
  TestServer server;
  TestWorld world;
  Installation sojourn;

  @BeforeEach
  void install() {
    server = TestServer.start(kind, folder);
    world = server.load("world", World.Environment.NORMAL, land);
    sojourn = new Installation(server, folder.resolve("plugins/Sojourn"));
  }

  @AfterEach
  void stop() {
    try (TestServer stopping = server) {
      sojourn.close();
    }
  }

  /** Writes a config with no cooldown, and one region named {@code wild} with small queues. */
  Installation wild(String keys) {
    return sojourn.write(
        "config.yml",
        "rtp: {cooldown: 0s, regions: {wild: {cache: {hot: 2, cold: 3, backlog: 20}, %s}}}"
            .formatted(keys));
  }

  TestPlayer join(String name) {
    return sojourn.admit(server.join(name));
  }

  TestPlayer joinAsOperator(String name) {
    TestPlayer operator = join(name);
    operator.setOp(true);
    return operator;
  }
}
