package dev.sojourn.server.boot;

import static dev.sojourn.common.command.CommandBuilders.requires;
import static dev.sojourn.common.command.CommandBuilders.rootCommand;

import dev.sojourn.common.command.CommandHelp;
import dev.sojourn.engine.wiring.SharedServices;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;
import java.util.List;
import org.incendo.cloud.Command;
import org.incendo.cloud.description.Description;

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

  List<Command.Builder<? extends Sender>> all() {
    var root = rootCommand("sojourn", "server.sojourn.help");
    return List.of(
        root.literal("status", Description.of("server.status.help"))
            .permission(requires(Permission.operators("sojourn.status")))
            .handler(context -> monitoring.report(context.sender())),
        root.literal("reload", Description.of("server.reload.help"))
            .permission(requires(Permission.operators("sojourn.reload")))
            .handler(context -> services.reload().accept(context.sender())),
        CommandHelp.subcommand(root),
        rootCommand("stop", "server.stop.help")
            .permission(requires(Permission.operators("sojourn.stop")))
            .handler(_ -> stop.run()));
  }
}
