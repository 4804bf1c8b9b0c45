package dev.sojourn.dungeons.command;

import dev.sojourn.common.command.ChatPage;
import dev.sojourn.common.command.CommandArgument;
import dev.sojourn.common.command.CommandDefinition;
import dev.sojourn.dungeons.offer.PowerupOfferService;
import dev.sojourn.dungeons.state.RunEnding;
import dev.sojourn.platform.Permission;
import java.util.UUID;

/** Declares the subcommands, arguments and permissions of {@code /dungeon}. */
public final class DungeonCommand {
  private static final Permission PLAY = Permission.everyone("sojourn.dungeon");
  private static final Permission ADMIN = Permission.operators("sojourn.dungeon.admin");

  private DungeonCommand() {}

  public static CommandDefinition of(
      DungeonInfoCommands infoCommands,
      LeaderboardCommands leaderboard,
      RunCommands runs,
      GatewayCommands gateways,
      PowerupOfferService offers) {
    CommandArgument<String> dungeon =
        CommandArgument.choice("dungeon", sender -> infoCommands.dungeonIds());
    CommandArgument<UUID> run =
        CommandArgument.choice("run", sender -> infoCommands.runIds()).map(UUID::fromString);
    // Leaving asks for no permission, so that no setting can trap a player.
    return named("dungeon")
        .sub(
            named("list")
                .requires(PLAY)
                .mayTake(ChatPage.ARGUMENT)
                .runs((sender, given) -> infoCommands.list(sender, ChatPage.of(given))))
        .sub(
            named("status")
                .requires(PLAY)
                .runsForPlayer((player, given) -> infoCommands.status(player)))
        .sub(
            named("top")
                .requires(PLAY)
                .mayTake(dungeon)
                .option(ChatPage.ARGUMENT)
                .runs((sender, given) ->
                    leaderboard.show(sender, given.find(dungeon), ChatPage.of(given)))
                .sub(removeTime(leaderboard)))
        .sub(named("ready").requires(PLAY).runsForPlayer((player, given) -> runs.ready(player)))
        .sub(named("decline").runsForPlayer((player, given) -> runs.decline(player)))
        .sub(admin("respawn").runsForPlayer((player, given) -> runs.respawn(player)))
        .sub(named("leave").runsForPlayer((player, given) -> runs.leave(player)))
        .sub(
            named("powerup").requires(PLAY).runsForPlayer((player, given) -> offers.reopen(player)))
        .sub(
            admin("enter")
                .takes(dungeon)
                .runsForPlayer((player, given) -> runs.enter(player, given.get(dungeon))))
        .sub(admin("exit").runsForPlayer((player, given) -> runs.leave(player)))
        .sub(
            admin("complete")
                .mayTake(run)
                .runs((sender, given) -> runs.end(sender, given.find(run), RunEnding.COMPLETED)))
        .sub(
            admin("fail")
                .mayTake(run)
                .runs((sender, given) -> runs.end(sender, given.find(run), RunEnding.STOPPED)))
        .sub(
            admin("sessions")
                .mayTake(ChatPage.ARGUMENT)
                .runs((sender, given) -> infoCommands.sessions(sender, ChatPage.of(given))))
        .sub(
            admin("gateway")
                .sub(
                    named("place")
                        .takes(dungeon)
                        .runsForPlayer(
                            (player, given) -> gateways.place(player, given.get(dungeon))))
                .sub(
                    named("edit")
                        .takes(dungeon)
                        .runsForPlayer(
                            (player, given) -> gateways.edit(player, given.get(dungeon))))
                .sub(
                    named("show")
                        .mayTake(ChatPage.ARGUMENT)
                        .runs((sender, given) -> gateways.show(sender, ChatPage.of(given))))
                .sub(named("remove").runsForPlayer((player, given) -> gateways.remove(player))));
  }

  private static CommandDefinition removeTime(LeaderboardCommands leaderboard) {
    CommandArgument<String> dungeon =
        CommandArgument.choice("dungeon", sender -> leaderboard.dungeonIds());
    CommandArgument<Integer> place = CommandArgument.integer("place", 1, Integer.MAX_VALUE);
    return CommandDefinition.named("remove", "dungeon.about.top-remove")
        .requires(ADMIN)
        .takes(dungeon, place)
        .runs((sender, given) -> leaderboard.remove(sender, given.get(dungeon), given.get(place)));
  }

  private static CommandDefinition admin(String name) {
    return named(name).requires(ADMIN);
  }

  private static CommandDefinition named(String name) {
    return CommandDefinition.named(name, "dungeon.about." + name);
  }
}
