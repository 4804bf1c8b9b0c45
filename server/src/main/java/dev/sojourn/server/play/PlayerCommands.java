package dev.sojourn.server.play;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.WayBack;
import dev.sojourn.core.text.Message;
import java.util.List;

/** {@code /spawn}, {@code /back} and {@code /balance}. */
public final class PlayerCommands {
  private final Travel travel;
  private final WayBack wayBack;
  private final Coins coins;
  private final Location spawn;

  public PlayerCommands(Travel travel, WayBack wayBack, Coins coins, Location spawn) {
    this.travel = travel;
    this.wayBack = wayBack;
    this.coins = coins;
    this.spawn = spawn;
  }

  public List<Command> all() {
    return List.of(
        Command.named("spawn", "server.spawn.help")
            .requires(Permission.everyone("sojourn.spawn"))
            .runsForPlayer(
                (player, given) -> travel.go(player, spawn, Message.of("server.spawn.done"))),
        Command.named("back", "server.back.help")
            .requires(Permission.everyone("sojourn.back"))
            .runsForPlayer((player, given) -> goBack(player)),
        Command.named("balance", "server.balance.help")
            .requires(Permission.everyone("sojourn.balance"))
            .runsForPlayer((player, given) ->
                player.tell(
                    Message.of("server.balance.done").with("coins", coins.balance(player)))));
  }

  private void goBack(Player player) {
    wayBack
        .of(player)
        .ifPresentOrElse(
            place -> travel.go(player, place, Message.of("server.back.done")),
            () -> player.tell(Message.of("server.back.nowhere")));
  }
}
