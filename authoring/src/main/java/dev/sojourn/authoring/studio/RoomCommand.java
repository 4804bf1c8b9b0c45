package dev.sojourn.authoring.studio;

import dev.sojourn.common.command.ChatPage;
import dev.sojourn.common.command.CommandArgument;
import dev.sojourn.common.command.CommandDefinition;
import dev.sojourn.common.command.ParsedArguments;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.WorldBorderArea;
import dev.sojourn.platform.game.GameWorlds;
import java.util.List;
import java.util.function.BiConsumer;

/** Declares the subcommands, arguments and permission of {@code /room}. */
record RoomCommand(
    StudioMarkCommands marks,
    RoomSaveCommands saves,
    RoomSelectionTracker selections,
    StudioMarkDisplay studioMarkDisplay,
    GameWorlds worlds) {
  private static final Permission AUTHOR = Permission.operators("sojourn.dungeon.author");
  private static final int MAX_XZ = (int) WorldBorderArea.WIDEST.radius();
  private static final int MAX_Y = 2031;

  CommandDefinition command() {
    CommandArgument<String> text = CommandArgument.text("text");
    CommandArgument<String> id = CommandArgument.word("id");
    CommandArgument<String> replace =
        CommandArgument.choice("replace", sender -> List.of("replace"));
    CommandArgument<Integer> x = CommandArgument.integer("x", -MAX_XZ, MAX_XZ);
    CommandArgument<Integer> y = CommandArgument.integer("y", -MAX_Y, MAX_Y);
    CommandArgument<Integer> z = CommandArgument.integer("z", -MAX_XZ, MAX_XZ);
    return named("room")
        .requires(AUTHOR)
        .sub(
            outsideDungeonWorld(
                    "corner",
                    (author, given) -> {
                      BlockPos feet = author.location().block();
                      corner(
                          author,
                          new BlockPos(
                              given.find(x).orElse(feet.x()),
                              given.find(y).orElse(feet.y()),
                              given.find(z).orElse(feet.z())));
                    })
                .mayTake(x, y, z))
        .sub(
            outsideDungeonWorld("mark", (author, given) -> marks.place(author, given.get(text)))
                .takes(text))
        .sub(
            outsideDungeonWorld("edit", (author, given) -> marks.edit(author, given.get(text)))
                .takes(text))
        .sub(outsideDungeonWorld("remove", (author, given) -> marks.remove(author)))
        .sub(
            outsideDungeonWorld("show", (author, given) -> marks.show(author, ChatPage.of(given)))
                .mayTake(ChatPage.ARGUMENT))
        .sub(named("hide").runsForPlayer((author, given) -> marks.hide(author)))
        .sub(
            named("save")
                .takes(id)
                .mayTake(replace)
                .runsForPlayer((author, given) ->
                    saves.save(author, given.get(id), given.find(replace).isPresent())))
        .sub(
            named("draft")
                .takes(id)
                .mayTake(replace)
                .runsForPlayer((author, given) ->
                    saves.draft(author, given.get(id), given.find(replace).isPresent())));
  }

  private void corner(Player author, BlockPos corner) {
    selections.setCorner(author, corner);
    author.tell(
        selections
            .of(author)
            .map(roomSelection -> roomSelection.describe("studio.corner.second"))
            .orElse(Message.of("studio.corner.first"))
            .with("place", corner.toString()));
    studioMarkDisplay.show(author);
  }

  /** A subcommand that is refused in the dungeon world, whose blocks are temporary. */
  private CommandDefinition outsideDungeonWorld(
      String name, BiConsumer<Player, ParsedArguments> action) {
    return named(name)
        .runsForPlayer((author, given) -> {
          if (worlds.isInstanceWorld(author.location().world())) {
            author.tell(Message.of("studio.inside"));
          } else {
            action.accept(author, given);
          }
        });
  }

  private static CommandDefinition named(String name) {
    return CommandDefinition.named(name, "studio.about." + name);
  }
}
