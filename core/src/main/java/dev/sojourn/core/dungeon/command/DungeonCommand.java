package dev.sojourn.core.dungeon.command;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.command.Page;
import dev.sojourn.core.dungeon.offer.Offers;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.platform.Permission;
import java.util.UUID;

/** Declares the subcommands, arguments and permissions of {@code /dungeon}. */
public final class DungeonCommand {
  private static final Permission PLAY = Permission.everyone("sojourn.dungeon");
  private static final Permission ADMIN = Permission.operators("sojourn.dungeon.admin");

  private DungeonCommand() {}

  public static Command of(
      Reports reports,
      Leaderboard leaderboard,
      RunControls runs,
      GatewayControls gateways,
      Offers offers) {
    Argument<String> dungeon = Argument.choice("dungeon", sender -> reports.dungeonIds());
    Argument<UUID> run = Argument.choice("run", sender -> reports.runIds()).map(UUID::fromString);
    // Leaving asks for no permission, so that no setting can trap a player.
    return named("dungeon")
        .sub(
            named("list")
                .requires(PLAY)
                .mayTake(Page.ARGUMENT)
                .runs((sender, given) -> reports.list(sender, Page.of(given))))
        .sub(
            named("status").requires(PLAY).runsForPlayer((player, given) -> reports.status(player)))
        .sub(
            named("top")
                .requires(PLAY)
                .mayTake(dungeon)
                .option(Page.ARGUMENT)
                .runs((sender, given) ->
                    leaderboard.show(sender, given.find(dungeon), Page.of(given)))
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
                .runs((sender, given) -> runs.end(sender, given.find(run), Ending.COMPLETED)))
        .sub(
            admin("fail")
                .mayTake(run)
                .runs((sender, given) -> runs.end(sender, given.find(run), Ending.STOPPED)))
        .sub(
            admin("sessions")
                .mayTake(Page.ARGUMENT)
                .runs((sender, given) -> reports.sessions(sender, Page.of(given))))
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
                        .mayTake(Page.ARGUMENT)
                        .runs((sender, given) -> gateways.show(sender, Page.of(given))))
                .sub(named("remove").runsForPlayer((player, given) -> gateways.remove(player))));
  }

  private static Command removeTime(Leaderboard leaderboard) {
    Argument<String> dungeon = Argument.choice("dungeon", sender -> leaderboard.dungeonIds());
    Argument<Integer> place = Argument.integer("place", 1, Integer.MAX_VALUE);
    return Command.named("remove", "dungeon.about.top-remove")
        .requires(ADMIN)
        .takes(dungeon, place)
        .runs((sender, given) -> leaderboard.remove(sender, given.get(dungeon), given.get(place)));
  }

  private static Command admin(String name) {
    return named(name).requires(ADMIN);
  }

  private static Command named(String name) {
    return Command.named(name, "dungeon.about." + name);
  }
}
