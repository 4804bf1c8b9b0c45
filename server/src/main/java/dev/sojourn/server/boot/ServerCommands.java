package dev.sojourn.server.boot;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.runtime.wiring.Foundation;
import java.util.List;

/** {@code /sojourn} and {@code /stop}. */
final class ServerCommands {
  private final Foundation foundation;
  private final Operations operations;
  private final Runnable stop;

  ServerCommands(Foundation foundation, Operations operations, Runnable stop) {
    this.foundation = foundation;
    this.operations = operations;
    this.stop = stop;
  }

  List<Command> all() {
    return List.of(
        Command.named("sojourn", "server.sojourn.help")
            .sub(
                Command.named("status", "server.status.help")
                    .requires(Permission.operators("sojourn.status"))
                    .runs((sender, given) -> operations.report(sender)))
            .sub(
                Command.named("reload", "server.reload.help")
                    .requires(Permission.operators("sojourn.reload"))
                    .runs((sender, given) -> foundation.reload().accept(sender))),
        Command.named("stop", "server.stop.help")
            .requires(Permission.operators("sojourn.stop"))
            .runs((sender, given) -> stop.run()));
  }
}
