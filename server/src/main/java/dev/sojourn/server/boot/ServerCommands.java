package dev.sojourn.server.boot;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.text.Message;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.runtime.boot.RunningSystems;
import dev.sojourn.runtime.wiring.Foundation;
import java.util.List;

/** {@code /sojourn} and {@code /stop}. */
final class ServerCommands {
  private final Foundation foundation;
  private final RunningSystems systems;
  private final Runnable stop;

  ServerCommands(Foundation foundation, RunningSystems systems, Runnable stop) {
    this.foundation = foundation;
    this.systems = systems;
    this.stop = stop;
  }

  List<Command> all() {
    return List.of(
        Command.named("sojourn", "server.sojourn.help")
            .sub(
                Command.named("status", "server.status.help")
                    .requires(Permission.operators("sojourn.status"))
                    .runs((sender, given) -> status(sender)))
            .sub(
                Command.named("reload", "server.reload.help")
                    .requires(Permission.operators("sojourn.reload"))
                    .runs((sender, given) -> foundation.reload().accept(sender))),
        Command.named("stop", "server.stop.help")
            .requires(Permission.operators("sojourn.stop"))
            .runs((sender, given) -> stop.run()));
  }

  private void status(Sender sender) {
    MinestomPlatform platform = foundation.platform();
    sender.tell(
        Message.of("server.status.line")
            .with("players", platform.players().online().size())
            .with("chunks", platform.worlds().loadedChunks())
            .with("tickets", platform.worlds().tickets())
            .with("tick", platform.scheduler().lastTick().toNanos() / 1e6));
    if (!foundation.journal().isAccepting()) {
      sender.tell(Message.of("server.status.store-failing"));
    }
    systems.status().forEach(sender::tell);
  }
}
