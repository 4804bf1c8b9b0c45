package dev.sojourn.authoring.studio;

import static dev.sojourn.common.command.CommandBuilders.requires;
import static dev.sojourn.common.command.CommandBuilders.rootCommand;

import dev.sojourn.common.command.ChatPage;
import dev.sojourn.common.command.CommandArguments;
import dev.sojourn.common.command.CommandHelp;
import dev.sojourn.common.command.OptionalArguments;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Sender;
import dev.sojourn.platform.WorldBorderArea;
import dev.sojourn.platform.game.GameWorlds;
import java.util.List;
import java.util.function.Function;
import org.incendo.cloud.Command;
import org.incendo.cloud.context.CommandContext;
import org.incendo.cloud.description.Description;
import org.incendo.cloud.execution.CommandExecutionHandler;

/** Declares the subcommands, arguments and permission of {@code /room}. */
record RoomCommand(
    StudioMarkCommands marks,
    RoomSaveCommands saves,
    RoomSelectionTracker selections,
    StudioMarkDisplay display,
    GameWorlds worlds) {
  private static final Permission AUTHOR = Permission.operators("sojourn.dungeon.author");
  private static final int MAX_XZ = (int) WorldBorderArea.WIDEST.radius();
  private static final int MAX_Y = 2031;

  List<Command.Builder<? extends Sender>> command() {
    var root = rootCommand("room", "studio.about.room").permission(requires(AUTHOR));
    Function<String, Command.Builder<Player>> sub =
        name -> root.literal(name, Description.of("studio.about." + name)).senderType(Player.class);
    var text = CommandArguments.text("text");
    var id = CommandArguments.word("id");
    var replace = CommandArguments.choice("replace", sender -> List.of("replace"));
    OptionalArguments position =
        new OptionalArguments()
            .positional(CommandArguments.integer("x", -MAX_XZ, MAX_XZ))
            .positional(CommandArguments.integer("y", -MAX_Y, MAX_Y))
            .positional(CommandArguments.integer("z", -MAX_XZ, MAX_XZ));
    return List.of(
        sub.apply("corner").argument(position.build()).handler(outsideDungeonWorld(this::corner)),
        sub.apply("mark")
            .required(text)
            .handler(
                outsideDungeonWorld(context -> marks.place(context.sender(), context.get("text")))),
        sub.apply("edit")
            .required(text)
            .handler(
                outsideDungeonWorld(context -> marks.edit(context.sender(), context.get("text")))),
        sub.apply("remove").handler(outsideDungeonWorld(context -> marks.remove(context.sender()))),
        sub.apply("show")
            .optional(ChatPage.argument())
            .handler(
                outsideDungeonWorld(context -> marks.show(context.sender(), ChatPage.of(context)))),
        sub.apply("hide").handler(context -> marks.hide(context.sender())),
        sub.apply("save")
            .required(id)
            .optional(replace)
            .handler(context ->
                saves.save(context.sender(), context.get("id"), context.contains("replace"))),
        sub.apply("draft")
            .required(id)
            .optional(replace)
            .handler(context ->
                saves.draft(context.sender(), context.get("id"), context.contains("replace"))),
        CommandHelp.subcommand(root));
  }

  private void corner(CommandContext<Player> context) {
    Player author = context.sender();
    BlockPos feet = author.location().block();
    BlockPos corner =
        new BlockPos(
            context.getOrDefault("x", feet.x()),
            context.getOrDefault("y", feet.y()),
            context.getOrDefault("z", feet.z()));
    selections.setCorner(author, corner);
    author.tell(
        selections
            .of(author)
            .map(selection -> selection.describe("studio.corner.second"))
            .orElse(Message.of("studio.corner.first"))
            .with("place", corner.toString()));
    display.show(author);
  }

  /** Refuses a subcommand in the dungeon world, whose blocks are temporary. */
  private CommandExecutionHandler<Player> outsideDungeonWorld(
      CommandExecutionHandler<Player> handler) {
    return context -> {
      if (worlds.isInstanceWorld(context.sender().location().world())) {
        context.sender().tell(Message.of("studio.inside"));
      } else {
        handler.execute(context);
      }
    };
  }
}
