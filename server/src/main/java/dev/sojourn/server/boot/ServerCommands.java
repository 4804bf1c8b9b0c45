package dev.sojourn.server.boot;

import dev.sojourn.common.command.CommandDefinition;
import dev.sojourn.engine.wiring.SharedServices;
import dev.sojourn.platform.Permission;
import java.util.List;

/** {@code /sojourn} and {@code /stop}. */
final class ServerCommands {
  private final SharedServices services;
  private final ServerMonitoring monitoring;
  private final Runnable stop;

  ServerCommands(SharedServices services, ServerMonitoring monitoring, Runnable stop) {
    this.services = services;
    this.monitoring = monitoring;
    this.stop = stop;
  }

  List<CommandDefinition> all() {
    return List.of(
        CommandDefinition.named("sojourn", "server.sojourn.help")
            .sub(
                CommandDefinition.named("status", "server.status.help")
                    .requires(Permission.operators("sojourn.status"))
                    .runs((sender, given) -> monitoring.report(sender)))
            .sub(
                CommandDefinition.named("reload", "server.reload.help")
                    .requires(Permission.operators("sojourn.reload"))
                    .runs((sender, given) -> services.reload().accept(sender))),
        CommandDefinition.named("stop", "server.stop.help")
            .requires(Permission.operators("sojourn.stop"))
            .runs((sender, given) -> stop.run()));
  }
}
