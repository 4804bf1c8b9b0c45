package dev.sojourn.server.play;

import dev.sojourn.common.command.CommandDefinition;
import dev.sojourn.common.player.BackLocationStore;
import dev.sojourn.common.player.CoinService;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import java.util.List;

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

  public List<CommandDefinition> all() {
    return List.of(
        CommandDefinition.named("spawn", "server.spawn.help")
            .requires(Permission.everyone("sojourn.spawn"))
            .runsForPlayer((player, given) ->
                directTeleportService.teleportSelf(player, spawn, Message.of("server.spawn.done"))),
        CommandDefinition.named("back", "server.back.help")
            .requires(Permission.everyone("sojourn.back"))
            .runsForPlayer((player, given) -> goBack(player)),
        CommandDefinition.named("balance", "server.balance.help")
            .requires(Permission.everyone("sojourn.balance"))
            .runsForPlayer((player, given) ->
                player.tell(
                    Message.of("server.balance.done").with("coins", coins.balance(player)))));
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
