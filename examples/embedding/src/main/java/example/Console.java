package example;

import dev.sojourn.embed.Sojourn;
import net.minestom.server.MinecraftServer;

/** Takes Sojourn off the running server at "off", and puts it back at "on". Ctrl-C stops both. */
final class Console {
  private final Sojourn.Builder builder;
  private volatile Sojourn sojourn;

  Console(Sojourn.Builder builder, Sojourn sojourn) {
    this.builder = builder;
    this.sojourn = sojourn;
  }

  void run() {
    MinecraftServer.getSchedulerManager().buildShutdownTask(() -> sojourn.close());
    announce();
    for (String line = IO.readln(); line != null; line = IO.readln()) {
      switch (line.strip()) {
        case "off" -> {
          sojourn.close();
          IO.println("Sojourn is off");
        }
        case "on" -> {
          sojourn.close();
          sojourn = builder.start();
          announce();
        }
        default -> IO.println("Type on or off");
      }
    }
  }

  private void announce() {
    int port = MinecraftServer.getServer().getPort();
    sojourn.ready().thenRun(() -> IO.println("Sojourn is on, at port " + port));
  }
}
