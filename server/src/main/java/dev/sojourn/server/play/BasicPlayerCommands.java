package dev.sojourn.server.play;

import static dev.sojourn.common.command.CommandBuilders.requires;
import static dev.sojourn.common.command.CommandBuilders.rootCommand;

import dev.sojourn.common.economy.CoinService;
import dev.sojourn.common.player.BackLocationStore;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import java.util.List;
import org.incendo.cloud.Command;

/** {@code /spawn}, {@code /back} and {@code /balance}. */
public final class BasicPlayerCommands {
  private final DirectTeleportService directTeleportService;
  private final BackLocationStore backLocationStore;
  private final CoinService coins;
  private final Location spawn;

  public BasicPlayerCommands(
      DirectTeleportService directTeleportService,
      BackLocationStore backLocationStore,
      CoinService coins,
      Location spawn) {
    this.directTeleportService = directTeleportService;
    this.backLocationStore = backLocationStore;
    this.coins = coins;
    this.spawn = spawn;
  }

  public List<Command.Builder<Player>> all() {
    return List.of(
        command("spawn")
            .handler(context ->
                directTeleportService.teleportSelf(
                    context.sender(), spawn, Message.of("server.spawn.done"))),
        command("back").handler(context -> goBack(context.sender())),
        command("balance")
            .handler(context ->
                context
                    .sender()
                    .tell(
                        Message.of("server.balance.done")
                            .with("coins", coins.balance(context.sender())))));
  }

  private static Command.Builder<Player> command(String name) {
    return rootCommand(name, "server." + name + ".help")
        .permission(requires(Permission.everyone("sojourn." + name)))
        .senderType(Player.class);
  }

  private void goBack(Player player) {
    backLocationStore
        .of(player)
        .ifPresentOrElse(
            place ->
                directTeleportService.teleportSelf(player, place, Message.of("server.back.done")),
            () -> player.tell(Message.of("server.back.nowhere")));
  }
}
