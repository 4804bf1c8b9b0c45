package dev.sojourn.core.dungeon.studio;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.command.Arguments;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.command.Page;
import dev.sojourn.core.platform.Border;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;
import java.util.function.BiConsumer;

/** Declares the subcommands, arguments and permission of {@code /room}. */
record RoomCommand(MarkControls marks, SaveControls saves, Selections selections, Guides guides) {
  private static final Permission AUTHOR = Permission.operators("sojourn.dungeon.author");
  private static final int WIDEST = (int) Border.WIDEST.radius();
  private static final int HIGHEST = 2031;

  Command command() {
    Argument<String> text = Argument.text("text");
    Argument<String> id = Argument.word("id");
    Argument<String> replace = Argument.choice("replace", sender -> List.of("replace"));
    Argument<Integer> x = Argument.integer("x", -WIDEST, WIDEST);
    Argument<Integer> y = Argument.integer("y", -HIGHEST, HIGHEST);
    Argument<Integer> z = Argument.integer("z", -WIDEST, WIDEST);
    return named("room")
        .requires(AUTHOR)
        .sub(
            outdoors(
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
        .sub(outdoors("mark", (author, given) -> marks.place(author, given.get(text))).takes(text))
        .sub(outdoors("edit", (author, given) -> marks.edit(author, given.get(text))).takes(text))
        .sub(outdoors("remove", (author, given) -> marks.remove(author)))
        .sub(
            outdoors("show", (author, given) -> marks.show(author, Page.of(given)))
                .mayTake(Page.ARGUMENT))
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
            .map(region -> region.describe("studio.corner.second"))
            .orElse(Message.of("studio.corner.first"))
            .with("place", corner.toString()));
    guides.show(author);
  }

  /** A subcommand that is refused in the dungeon world, whose blocks are temporary. */
  private static Command outdoors(String name, BiConsumer<Player, Arguments> action) {
    return named(name)
        .runsForPlayer((author, given) -> {
          if (author.location().world().equals(Scenery.VOID_WORLD)) {
            author.tell(Message.of("studio.inside"));
          } else {
            action.accept(author, given);
          }
        });
  }

  private static Command named(String name) {
    return Command.named(name, "studio.about." + name);
  }
}
