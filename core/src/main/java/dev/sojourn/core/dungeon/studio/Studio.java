package dev.sojourn.core.dungeon.studio;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.storage.Journal;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** The entry point for building rooms in the game with {@code /room}. Use it on the tick thread. */
public final class Studio implements Handle {
  private final Handles running = new Handles();
  private final Command command;

  /** The host interfaces that the studio needs. */
  public record Ports(Scheduler scheduler, Events events, Worlds worlds, Props props) {}

  private Studio(Marks marks, StudioPack pack, Ports ports, Journal journal) {
    Selections selections = new Selections();
    Guides guides = running.add(new Guides(marks, selections, ports.props()));
    SaveControls saves =
        running.add(new SaveControls(marks, selections, pack, ports.worlds(), ports.scheduler()));
    running.add(ports.events().on(PlayerEvent.Quit.class, quit -> guides.hide(quit.player())));
    running.add(
        ports.events().on(PlayerEvent.Quit.class, quit -> selections.forget(quit.player())));
    command =
        new RoomCommand(new MarkControls(marks, guides, journal), saves, selections, guides)
            .command();
  }

  /**
   * Reads the stored marks. Completes on the tick.
   *
   * @param datapacks the folder in which the pack {@code studio} is made at the first save
   */
  public static CompletableFuture<Studio> load(Ports ports, Journal journal, Path datapacks) {
    StudioPack pack = new StudioPack(datapacks.resolve(Wording.NAMESPACE));
    return journal
        .load(Mark.KIND)
        .thenApplyAsync(
            stored -> new Studio(new Marks(stored), pack, ports, journal),
            ports.scheduler().global());
  }

  /** {@code /room}, for the server to register. */
  public Command command() {
    return command;
  }

  @Override
  public void close() {
    running.close();
  }
}
